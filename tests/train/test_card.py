"""Model cards, from made-up records. tests/test_publishing.py runs the snippets of real ones."""

import ast
import copy

import pytest
from huggingface_hub import ModelCard
from markdown_it import MarkdownIt

from hopsense.datasets_scripts.files.sources import ATOMIC_CREDIT, CONCEPTNET_CREDIT
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.hub.card import write_card

GRF = {
    "model": "grf",
    "seed": 3,
    "data": {
        "task": "eg",
        "license": "CC BY-SA 4.0",
        "credit": "ComVE, Wang et al. 2020",
        "files": {"rows.csv": "0"},
        "rows": {"train": 8532, "validation": 476},
        "rows_used": {"train": 8532, "validation": 476},
        "subsets": {},
        "notes": [],
    },
    "knowledge": {"concepts": 9, "edges": 8, "matcher": "spacy:en_core_web_sm-3.8.0", "credit": "K", "license": "L"},
    "versions": {"transformers": "5.27.1"},
    "hardware": {"device": "cpu"},
    "steps": 20,
    "best_step": 10,
    "train_seconds": 1.5,
    "scores": {"loss": 2.5, "bleu4": 17.25, "signature": "task:eg|rows:476", "intervals": {"bleu4": [16.0, 18.5]}},
    "recipe": {"backbone": "owner/gpt2", "init_from": None, "dataset": None, "graph": "g.tsv", "select_by": "loss"},
}
RULES = {"trained_on": "retrieval", "source": "retrieval", "name": "table.csv", "sentence_encoder": "owner/encoder"}
MHKA = GRF | {
    "model": "mhka",
    "knowledge": RULES | {"parser": "whole sentences"},
    "input_fields": ["text"],
    "labels": ["no", "yes"],
    "recipe": GRF["recipe"] | {"knowledge_mode": "attention", "pretrained": True},
}
COMET = GRF | {"model": "comet", "knowledge": None, "dimensions": ["xWant"]}


@pytest.fixture
def card(tmp_path):
    def render(record, config="{}", **changes):
        record = copy.deepcopy(record)
        for name, change in changes.items():
            record[name] = record[name] | change if isinstance(change, dict) else change
        (tmp_path / "config.json").write_text(config)
        write_card(tmp_path, record)
        return ModelCard.load(tmp_path / "README.md")

    return render


def test_the_hubs_client_reads_the_metadata(card):
    data = card(GRF).data
    assert (data.base_model, data.pipeline_tag, data.license) == ("owner/gpt2", "text-generation", "other")
    results = [(r.metric_type, r.metric_value, r.dataset_split) for r in data.eval_results]
    assert results == [("loss", 2.5, "validation"), ("bleu4", 17.25, "validation")]


def test_data_sets_are_named_by_their_hub_ids_or_not_at_all(card):
    assert card(GRF).data.datasets is None  # ComVE's publisher has none
    both = card(GRF, data={"task": "anlg"}, knowledge={"credit": CONCEPTNET_CREDIT})
    assert both.data.datasets == ["allenai/art", "conceptnet5/conceptnet5"]
    assert card(COMET, data={"task": "atomic", "credit": ATOMIC_CREDIT}).data.datasets == ["allenai/atomic"]
    ours = card(MHKA, data={"task": "cip"}, recipe={"dataset": "ada/tasks"}, knowledge={"credit": ATOMIC_CREDIT})
    assert ours.data.datasets == ["ada/tasks", "allenai/atomic"]
    assert card(GRF, data={"task": None}, recipe={"dataset": "local-folder"}).data.datasets is None


@pytest.mark.parametrize("task", ["anlg", "anli"])
def test_arts_licence_is_said_to_be_unconfirmed(card, task):
    assert "| unconfirmed by its publisher" in card(GRF, data={"task": task, "license": TASKS[task].license}).text


@pytest.mark.parametrize(("record", "tag"), [(GRF, "text-generation"), (MHKA, "text-classification")])
def test_the_card_leads_from_the_tags_pipeline_to_ours(card, record, tag):
    written = card(record)
    assert written.data.pipeline_tag == tag and f"The tag `{tag}` is for finding this model" in written.text
    assert "The tag" not in card(record, knowledge=None).text


def test_a_comet_is_offered_only_to_a_pipeline_that_can_run_it(card):
    assert card(COMET).data.pipeline_tag == "text-generation"
    assert card(COMET, config='{"is_encoder_decoder": true}').data.pipeline_tag is None


def test_the_base_model_is_only_ever_the_real_start_on_the_hub(card):
    assert card(GRF, recipe={"init_from": "owner/earlier"}).data.base_model == "owner/earlier"
    assert card(GRF, recipe={"init_from": "local-folder"}).data.base_model is None
    assert card(MHKA, recipe={"pretrained": False}).data.base_model is None


def test_scores_are_signed_and_every_part_has_its_licence(card):
    text = card(GRF).text
    for expected in (
        "| `bleu4` | 17.25 | 16 to 18.5 |",
        "`task:eg|rows:476`",
        "all 476 dev rows",
        "| backbone | owner/gpt2 | its own, which also applies",
        "| ComVE, Wang et al. 2020 | CC BY-SA 4.0 |",
        "| graph (included) | K | L |",
        "| en_core_web_sm-3.8.0, Explosion | MIT |",
    ):
        assert expected in text
    assert "not comparable" not in text
    assert "spacy" not in card(MHKA).text.lower()
    assert "Explosion | MIT" in card(MHKA, knowledge={"parser": "en_core_web_sm 3.8.0"}).text
    assert "| rule table (included) | table.csv | none stated |" in card(MHKA).text


def test_subsets_and_held_out_rows_are_stated(card):
    text = card(GRF, data={"subsets": {"train": {"rows": 8532, "official": 9000}}}).text
    assert "8,532 of the official 9,000" in text and "not comparable" in text
    text = card(GRF, data={"rows_used": {"train": 100, "validation": 50}}).text
    assert "100 of the 8,532 training rows" in text and "50 of the 476 dev rows" in text and "not comparable" in text
    own = {"task": None, "rows": {"train": 100}, "rows_used": {"train": 95, "validation": 5}}
    assert "5 rows held out from the training data" in card(GRF, data=own).text


def test_a_gate_that_may_be_shut_is_a_stated_limit(card):
    assert "few tokens may have a path" in card(GRF, recipe={"gate_loss_weight": 0.0}).text
    assert "few tokens" not in card(GRF, recipe={"gate_loss_weight": 0.5}).text


def test_a_change_of_rule_source_is_a_stated_limit(card):
    limits = card(MHKA, knowledge={"trained_on": "attached", "note": "The two differ."}).text.split("## Limits")[1]
    assert "The two differ." in limits
    text = card(MHKA | {"knowledge": {"trained_on": "attached", "source": None}}).text
    assert "has no rule source" in text and '"rules": [{"sentence": "text"' in text


@pytest.mark.parametrize("record", [GRF, MHKA])
def test_a_baseline_claims_no_knowledge(card, record):
    text = card(record, knowledge=None).text
    assert "A baseline" in text and "(included) | K" not in text and "\nfor " not in text.split("```")[1]


@pytest.mark.parametrize("record", [GRF, MHKA, COMET])
def test_users_text_stays_text(card, record):
    odd = "<img src=x> [a](b) *c* _d_ `e` ~~f~~ | &amp; \\ \"'\n---\n# g ```"
    knowledge = record["knowledge"] and {"credit": odd, "license": odd, "name": odd}
    data = {"task": None, "credit": "", "files": {odd: "0"}, "notes": [odd]}
    written = card(record, data=data, knowledge=knowledge, recipe={"backbone": odd}, labels=[odd], dimensions=[odd])
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(written.text)
    texts = [child for block in blocks for child in block.children or [] if "<img" in child.content]
    assert len(texts) >= 4 and all(t.type == "text" and " ".join(odd.split()) in t.content for t in texts)
    (snippet,) = [block.content for block in blocks if block.type == "fence"]
    assert ast.parse(snippet).body


def test_a_snippet_suits_the_data(card):
    assert 'generate("Nina left a cake in the oven. The kitchen' in card(GRF, data={"task": "anlg"}).text
    own = card(MHKA, data={"task": None}, input_fields=["s1", "counterfactual"]).text
    assert '"counterfactual": "He broke his ankle.",' in own and '"s2"' not in own
