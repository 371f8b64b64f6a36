"""Relations read by name, and a guide's paths as the subgraph."""

import json

import pytest
import torch
from processes import without_hopsense
from tiny_grf import SOURCES, TARGETS, TRIPLES, ScriptedGuide, build, tokenizer
from torch.testing import assert_close
from transformers import pipeline

from hopsense import GRFProcessor
from hopsense.modeling.grf.guided import guided_subgraph
from hopsense.modeling.grf.paths import describe_subgraph

FACTS = [("Ada", "wrote_for", "Q-7"), ("Q-7", "soldBy", "Zed"), ("Lee", "owns", "Zed"), ("Lee", "knows", "Ada")]
AROUND = {"nodes": ["Ada", "Q-7", "Zed", "Lee", "Ada"], "triples": FACTS}
ONE_STEP = {"nodes": ["Ada", "Q-7"], "triples": FACTS[:1]}
ANSWERS = {
    "Around?": {"answers": ["Ada"], "operation": "list", "paths": [AROUND]},
    "For whom?": {"answers": ["Q-7"], "operation": "list", "paths": [ONE_STEP]},
    "How many?": {"answers": ["12"], "operation": "count", "paths": [AROUND]},
    "Is it?": {"answers": ["no"], "operation": "yes/no", "paths": []},
    "All?": {"answers": ["Zed"], "operation": "list", "paths": [{"nodes": ["Zed"], "triples": []}]},
    "Why?": {"answers": [], "operation": None, "paths": [], "reason": "No name was found."},
}
GUIDE = ScriptedGuide(ANSWERS)


def generator(**settings):
    model, processor = build(initial_gate_bias=9.0, **{"relations_by_name": True, "hops": 4} | settings)
    model.generation_config.update(max_new_tokens=4, num_beams=2)
    return pipeline("commonsense-generation", model=model, processor=processor)


def test_a_relation_counts_by_its_words_and_direction_and_not_by_its_number():
    model, processor = build(relations_by_name=True)

    def logits(*first):
        graph = [first, ("milk", "is", "drink"), ("barn", "zzz", "horse")]
        return model(**processor("The milk.", graph=graph)).logits

    plain = logits("milk", "kept in", "fridge")
    for spelling in "kept_in", "keptIn", "KEPT IN":  # the last also sorts to another number
        assert_close(logits("milk", spelling, "fridge"), plain)
    assert not torch.allclose(logits("milk", "sold in", "fridge"), plain, atol=1e-3)
    assert not torch.allclose(logits("fridge", "kept in", "milk"), plain, atol=1e-3)


@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize(
    "settings", [{}, {"hop_embeddings": False, "graph_width": None}, {"use_flow": False, "num_graph_layers": 0}]
)
def test_packed_padded_and_single_rows_agree_and_reach_every_weight(guided, settings):
    model, processor = build(relations_by_name=True, hops=4, **settings)
    sources, targets = SOURCES, TARGETS
    if guided:
        processor, sources = processor.with_graph(FACTS, guide=GUIDE), ["How many?", "Why?", "For whom?"]
        targets = [["It is 12.", "12"], ["No."], ["For Q-7."]]
    packed, padded = (model(**processor(sources, targets, pack=pack)) for pack in (True, False))
    assert_close(packed.loss, padded.loss)
    alone = [model(**processor([s], [t])).token_log_probs for s, t in zip(sources, targets, strict=True)]
    assert_close(padded.token_log_probs, torch.cat(alone), atol=1e-4, rtol=1e-4)
    packed.loss.backward()
    assert [name for name, p in model.named_parameters() if p.requires_grad and not p.grad.any()] == []


def test_beams_score_what_a_whole_pass_scores():
    model, processor = build(relations_by_name=True)
    options = {"num_beams": 3, "max_new_tokens": 5, "min_new_tokens": 5}
    together = model.generate(**processor(SOURCES), **options)[:, -5:]
    alone = [model.generate(**processor(source), **options, use_cache=False)[0, -5:] for source in SOURCES]
    assert torch.equal(together, torch.stack(alone))


def test_a_path_that_returns_to_its_start_ends_in_a_node_of_its_own():
    subgraph = guided_subgraph(ANSWERS["Around?"], 8, 100)
    assert (subgraph["concepts"], subgraph["hops"].tolist()) == (AROUND["nodes"], [0, 1, 2, 3, 4])
    assert describe_subgraph(subgraph)["triples"] == [list(fact) for fact in FACTS]


def test_only_the_first_answers_are_offered_and_all_are_returned():
    names = [f"n{number}" for number in range(30)]
    paths = [{"nodes": ["x", name], "triples": [["x", "has", name]]} for name in names]
    subgraph = guided_subgraph({"answers": names, "operation": "list", "paths": paths}, 3, 100)
    assert (subgraph["concepts"], subgraph["answers"]) == (["x", *names[:3]], names)


@pytest.mark.parametrize(
    ("question", "target"),
    [("Around?", "Ada"), ("How many?", "12"), ("Is it?", "no"), ("Is it?", "No"), ("All?", "Zed")],
)
def test_every_kind_of_answer_can_be_copied(question, target):
    model, processor = build(relations_by_name=True, hops=4)
    batch = processor.with_graph(FACTS, guide=GUIDE)(question, f"{target}.")
    assert tokenizer().decode(batch["input_ids"][batch["gate_labels"] == 1]) == f" {target}"
    assert model(**batch).graph_share[0] > 0.5


def test_the_pipeline_explains_by_the_guides_facts_and_invents_nothing_where_it_declines():
    questions = ["For whom?", "Why?", "", "Around?", "Why?"]
    found, declined, blank, around, again = (
        result for [result] in generator()(questions, graph=FACTS, guide=GUIDE, return_subgraph=True)
    )
    assert (found["generated_text"], found["answers"], found["reason"]) == ("Q-7", ["Q-7"], None)
    assert found["paths"][0]["triples"] == [list(FACTS[0])]
    assert (declined["generated_text"], declined["paths"], declined["reason"]) == ("", [], "No name was found.")
    assert again == declined and blank["generated_text"] == ""
    [longest] = [path for path in around["tokens"][0]["top_concepts"] if path["concept"] == "Ada"]
    assert (longest["nodes"], longest["triples"]) == (AROUND["nodes"], [list(fact) for fact in FACTS])


def test_a_model_with_a_table_of_relations_declines_what_it_has_no_relation_for():
    generate = generator(relations_by_name=False, triples=FACTS)
    [found], [count] = generate(["For whom?", "How many?"], guide=GUIDE)
    assert found["generated_text"] == "Q-7"
    assert count["generated_text"] == "" and "--guide" in count["reason"]


def test_what_does_not_fit_together_is_refused():
    (model, processor), (by_name, its_processor) = build(), build(relations_by_name=True)
    with pytest.raises(ValueError, match="relations_by_name=True"):
        by_name(**processor("milk"))
    with pytest.raises(ValueError, match="relations_by_name=False"):
        model(**its_processor("milk"))
    with pytest.raises(ValueError, match=r"Guide\.from_pretrained"):
        processor.with_graph(guide="runs/guide")


def test_a_text_from_only_some_of_the_answers_says_so():
    many = {"answers": list("ABCDEFGHIJ"), "operation": "list", "paths": [], "notes": ["“Ad” was read as Ada."]}
    [result] = generator()("Who?", graph=FACTS, guide=ScriptedGuide({"Who?": many}))
    assert result["notices"] == [*many["notes"], "The text was written from the first 8 of 10 answers."]


ALONE = """
import json, types
from transformers import pipeline
facts, answers = json.loads(sys.argv[1])
generate = pipeline("commonsense-generation", model="checkpoint", trust_remote_code=True)
try:
    generate("Around?")
except ValueError as error:
    guide = types.SimpleNamespace(ask=lambda graph, question: answers[question])
    print(json.dumps([str(error), generate("Around?", graph=facts, guide=guide)]))
"""


def test_a_guided_checkpoint_works_alone_and_says_what_it_needs(tmp_path):
    generate = generator()
    generate.processor = GRFProcessor(tokenizer(), TRIPLES, hops=4, relations_by_name=True, guide=GUIDE)
    generate.save_pretrained(tmp_path / "checkpoint")
    [expected] = generate("Around?", graph=FACTS)
    error, [result] = without_hopsense(ALONE, json.dumps([FACTS, ANSWERS]), cwd=tmp_path)
    assert "needs a guide" in error and "--guide" in error
    assert result["generated_text"] == expected["generated_text"]
    assert [path["triples"] for path in result["paths"]] == [path["triples"] for path in expected["paths"]] != []
    assert GRFProcessor.from_pretrained(tmp_path / "checkpoint", guide=GUIDE).subgraphs(["All?"])[0]["answers"]
