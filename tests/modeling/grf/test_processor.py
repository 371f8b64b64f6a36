import logging
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from datasets import Dataset
from tiny_grf import SOURCES, TRIPLES, build, tokenizer
from transformers import Trainer, TrainingArguments

from hopsense import ConceptGraph, GRFProcessor
from hopsense.modeling.grf import processing_grf

GRAPH_TENSORS = ("concept_ids", "concept_hops", "edges")


@pytest.fixture
def processor():
    return GRFProcessor(tokenizer(), ConceptGraph.from_triples(TRIPLES))


@pytest.mark.parametrize("pack", [False, True])
def test_a_changed_target_changes_the_labels_and_never_the_subgraph(processor, pack):
    targets = None, ["A cow.", "A horse.", "Grass."], ["The kitchen.", "Some milk.", "No."]
    alone, first, second = (processor(SOURCES, target, pack=pack) for target in targets)
    for name in GRAPH_TENSORS:
        assert torch.equal(alone[name], first[name])
        assert torch.equal(alone[name], second[name])
    assert not torch.equal(first["edge_labels"], second["edge_labels"])


def test_labels_mark_new_concepts_and_the_paths_to_them(processor):
    batch, [subgraph] = (
        processor("The horse.", "A horse, a cow and Red Barn Farm."),
        processor.subgraphs(["The horse."]),
    )
    assert tokenizer().decode(batch["input_ids"][batch["gate_labels"] == 1]) == " cow Red Barn Farm"
    names, on_path = subgraph["concepts"], batch["edges"][batch["edge_labels"] == 1].tolist()
    assert {(names[head], names[tail]) for head, _, tail in on_path} == {
        *[("horse", "grass"), ("grass", "cow"), ("horse", "barn"), ("barn", "cow"), ("barn", "Red Barn Farm")]
    }


def test_the_papers_rule_leaves_out_concepts_of_several_tokens(processor):
    assert "Red Barn Farm" in processor.subgraphs(["horse"])[0]["concepts"]
    one_token = processor.with_graph(whole_concepts=False)
    assert set(one_token.subgraphs(["horse"])[0]["concepts"]) == {"horse", "grass", "barn", "cow"}
    assert one_token.subgraphs(["Red Barn Farm"])[0]["concepts"] == []


def test_long_texts_keep_both_ends_with_one_warning(processor, caplog):
    processor.max_source_length = 6
    with caplog.at_level(logging.WARNING):
        batch = processor(["a milk" + " the" * 50 + " cow horse", "a barn", "in" + " in" * 9], truncation=True)
    assert tokenizer().decode(batch["input_ids"][0]) == "a milk the the cow horse =>"
    assert [record.message.split(" to ")[0] for record in caplog.records] == ["Shortened 2 texts"]


def test_a_special_tokens_spelling_is_text(processor):
    batch = processor("An <end> here", "and <end> there")
    assert (batch["input_ids"][0] == tokenizer().eos_token_id).nonzero().tolist() == [[batch["input_ids"].shape[1] - 1]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["x" * 100_001], "limit of 100,000"),
        ([[]], "empty"),
        ([[None]], "Expected a text"),
        ([["a", "b"], ["c"]], "2 sources and 1 targets"),
        ([["a"], [[]]], "empty list of targets"),
    ],
)
def test_bad_input_is_named(processor, arguments, message):
    with pytest.raises(ValueError, match=message):
        processor(*arguments)


def test_a_graph_with_fewer_relations_is_numbered_as_the_model_knows_them():
    model, processor = build()
    fewer = [triple for triple in TRIPLES if triple[1] != "comes from"]
    swapped = processor("The cow.", graph=fewer)
    rebuilt = GRFProcessor(tokenizer(), ConceptGraph.from_triples(fewer, relations=model.config.relations))("The cow.")
    torch.testing.assert_close(model(**swapped).logits, model(**rebuilt).logits)


def test_an_unknown_relation_is_refused_by_name(processor):
    with pytest.raises(ValueError, match="not trained on: 'sold by'"):
        processor.with_graph([*TRIPLES, ("milk", "sold by", "shop")])


def test_the_training_vocabulary_does_not_hide_a_new_graphs_concepts(processor):
    restricted = processor.with_graph(vocabulary=["cow"])
    assert restricted.subgraphs(["milk"])[0]["concepts"] == ["milk", "cow"]
    assert restricted.with_graph([("milk", "is", "white")]).subgraphs(["milk"])[0]["concepts"] == ["milk", "white"]


def test_a_released_checkpoint_keeps_its_vocabulary_for_its_own_graph_built_anew(tmp_path):
    with tarfile.open(Path(__file__).parents[2] / "regression/v1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    released = GRFProcessor.from_pretrained(tmp_path / "grf", vocabulary=["cow"])
    for same in list(released.graph.triples()), tmp_path / "graph.csv", released.graph.edited():
        assert released.with_graph(same).subgraphs(["milk"])[0]["concepts"] == ["milk", "cow"]


def test_a_row_of_sentences_with_as_many_references_is_one_row(processor):
    row = {"source": ["The milk.", "A horse."], "references": ["A cow.", "Grass."]}
    expected = dict(processor([row["source"]], [row["references"]]))
    for batched in False, True:
        rows = Dataset.from_list([row]).map(processor, batched=batched)
        batch = dict(processor.collate(rows.to_list()))
        assert batch.pop("several_targets").all()
        torch.testing.assert_close(batch, expected)


def test_trainer_gives_a_loss_but_no_partial_predictions_for_a_row_with_several_targets(tmp_path):
    model, processor = build()
    rows = Dataset.from_list([{"source": "The milk.", "references": ["A cow.", "Grass."]}]).map(processor)
    trainer = Trainer(model, TrainingArguments(tmp_path, use_cpu=True, label_names=["labels"]), processor.collate)
    assert trainer.evaluate(rows)["eval_loss"] > 0
    with pytest.raises(ValueError, match="several targets"):
        trainer.predict(rows)


def test_a_replica_of_data_parallel_refuses_a_packed_batch():
    model, processor = build()
    with pytest.raises(ValueError, match="accelerate launch"):
        model._replicate_for_data_parallel()(**processor("The milk.", "A cow.", pack=True))


def test_loading_takes_any_argument_of_the_constructor(processor, tmp_path):
    processor.with_graph(vocabulary=["cow"]).save_pretrained(tmp_path)

    def concepts(text, **arguments):
        return GRFProcessor.from_pretrained(tmp_path, hops=1, **arguments).subgraphs([text])[0]["concepts"]

    assert concepts("milk") == ["milk", "cow"]
    assert concepts("milk", vocabulary=["drink"]) == ["milk", "drink"]
    assert set(concepts("milk", vocabulary=None)) == {"milk", "cow", "drink", "fridge"}
    assert concepts("milk", graph=TRIPLES[:3], vocabulary=["fridge"]) == ["milk", "fridge"]
    assert (concepts("drank"), concepts("drank", matcher="lexicon")) == ([], ["drink"])


def test_a_file_or_folder_goes_to_the_registered_reader(processor, monkeypatch, tmp_path):
    asked = []
    reader = SimpleNamespace(load=lambda: lambda *given, **named: asked.append((*given, named)) or processor.graph)
    monkeypatch.setattr(processing_grf, "entry_points", lambda group: {"graph": reader})
    processor.with_graph(tmp_path)
    GRFProcessor(tokenizer(), "shop.db")
    assert asked == [(tmp_path, {"relations": "keep"}), ("shop.db", {"relations": "auto"})]
    monkeypatch.setattr(processing_grf, "entry_points", lambda group: {})
    with pytest.raises(ValueError, match="needs the hopsense package"):
        processor.with_graph("facts.csv")
