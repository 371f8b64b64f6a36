import importlib.util
import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from processes import without_hopsense
from tiny_grf import SOURCES, TRIPLES, backbone, build, tokenizer
from transformers import AutoModel, AutoModelForCausalLM, AutoProcessor, AutoTokenizer, GenerationConfig, pipeline

from hopsense import ConceptGraph, GRFConfig, GRFForCausalLM, GRFProcessor
from hopsense.modeling.grf.paths import best_paths


@pytest.fixture(scope="module")
def generator():
    model, processor = build(initial_gate_bias=2.0)
    model.generation_config.update(max_new_tokens=8, num_beams=2)
    return pipeline("commonsense-generation", model=model, processor=processor)


def texts(results):
    return [result[0]["generated_text"] for result in results]


def test_paths_are_facts_of_the_graph_from_the_source_to_the_token(generator):
    [result] = generator(SOURCES[0], return_subgraph=True)
    assert json.loads(json.dumps(result)) == result
    assert "".join(token["token"] for token in result["tokens"]).strip() == result["generated_text"]
    assert result["paths"]
    for path in result["paths"]:
        assert path["nodes"][0] in ("milk", "barn")
        assert path["nodes"][-1] == path["concept"]
        assert path["token"] in f" {path['concept']}"
        assert all(tuple(triple) in TRIPLES for triple in path["triples"])
        assert [{t[0], t[2]} for t in path["triples"]] == [set(pair) for pair in itertools.pairwise(path["nodes"])]
        assert 0 < path["gate"] <= 1
        assert 0.1 <= path["share"] <= 1


@pytest.mark.parametrize("seed", range(5))
def test_the_best_path_beats_every_other(seed):
    [subgraph] = build()[1].subgraphs(["The milk."])
    heads, tails, hops = subgraph["heads"], subgraph["tails"], subgraph["hops"]
    relevance = np.random.default_rng(seed).random(len(heads))
    scores = {(first,): 0.5 + relevance[first] for first in np.flatnonzero(hops[heads] == 0)}
    scores |= {
        (a, b): 0.5 * score + relevance[b] for (a,), score in scores.items() for b in np.flatnonzero(heads == tails[a])
    }
    nodes = np.flatnonzero(hops > 0).tolist()
    expected = [list(max((path for path in scores if tails[path[-1]] == node), key=scores.get)) for node in nodes]
    assert best_paths(subgraph, relevance, nodes, GRFConfig()) == expected


def test_lists_keep_their_order_and_empty_rows_their_place(generator):
    sources = [SOURCES[0], "", SOURCES[2], ["A horse", "sat."], "  ", SOURCES[1], SOURCES[0]]
    single = [generator(source)[0]["generated_text"] for source in SOURCES]
    assert len(set(single)) == 3
    assert texts(generator(sources, batch_size=2)) == [single[0], "", single[2], single[2], "", single[1], single[0]]
    assert texts(generator(iter(SOURCES))) == single
    assert generator([]) == []


def test_unknown_text_gets_the_backbones_answer_and_no_paths(generator):
    [result] = generator(SOURCES[1])
    assert [result | {"notices": []}] == generator(SOURCES[1], knowledge=False) and result["paths"] == []
    assert "names nothing that is in the graph" in result["notices"][0]
    assert texts([generator(SOURCES[0])]) != texts([generator(SOURCES[0], knowledge=False)])


def test_several_sequences_and_repeated_samples(generator):
    assert [len(result) for result in generator(SOURCES, num_return_sequences=2)] == [2, 2, 2]
    torch.manual_seed(0)
    assert len(set(texts(generator([SOURCES[1]] * 4, do_sample=True, num_beams=1)))) == 4


def test_the_output_follows_a_swapped_graph(generator, tmp_path):
    (tmp_path / "facts.csv").write_text("head,relation,tail\nmilk,is,Q-7 Zed\n")
    ConceptGraph.from_triples([("milk", "is", "Q-7 Zed")]).save(tmp_path / "facts.safetensors")
    for graph in [("milk", "is", "Q-7 Zed")], tmp_path / "facts.csv", tmp_path / "facts.safetensors":
        [result] = generator("The milk.", graph=graph)
        assert "Q-7 Zed" in result["generated_text"]
        assert result["paths"][0]["triples"] == [["milk", "is", "Q-7 Zed"]]
    assert "Q-7" not in generator("The milk.")[0]["generated_text"]


def test_a_crowded_subgraph_is_a_notice_in_its_own_result(generator, caplog):
    facts = [("barn", "is", "red"), *(("milk", "is", name) for name in "XYZ")]
    [crowded], [roomy] = generator(["milk", "barn"], graph=facts, nodes_per_hop=2, max_new_tokens=1)
    assert "no room for 1 nodes" in crowded["notices"][0] and roomy["notices"] == [] and not caplog.records


def test_a_tokenizers_output_is_refused_and_the_processor_named(generator, tmp_path):
    generator.save_pretrained(tmp_path)
    model = AutoModelForCausalLM.from_pretrained(tmp_path, trust_remote_code=True)
    tokens = AutoTokenizer.from_pretrained(tmp_path)(SOURCES[0], return_tensors="pt")
    with pytest.raises(ValueError, match="AutoProcessor"):
        model.generate(**tokens)
    expected = model.language_model.generate(**tokens, max_new_tokens=3)
    assert torch.equal(model.generate(**tokens, knowledge=False, max_new_tokens=3, num_beams=1), expected)


def test_what_would_miss_the_graph_or_apply_it_twice_is_refused(generator):
    with pytest.raises(ValueError, match="assistant_model cannot see the graph"):
        generator(SOURCES[0], assistant_model=backbone(), num_beams=1)
    mixture = generator.model(**generator.processor(SOURCES[0])).reasoning
    with pytest.raises(ValueError, match="twice"):
        generator(SOURCES[0], logits_processor=[mixture])


@pytest.mark.parametrize(
    ("options", "message"),
    [({"hops": 3}, "--hops 3"), ({"max_new_tokens": 999}, "256 positions"), ({"beams": 2}, "beams")],
)
def test_bad_options_are_named(generator, options, message):
    with pytest.raises(ValueError, match=message):
        generator("milk", **options)


def test_threads_can_share_a_pipeline(generator):
    sources = SOURCES * 4
    with ThreadPoolExecutor(6) as pool:
        assert texts(pool.map(generator, sources)) == texts(generator(sources))


@pytest.mark.parametrize("kind", ["gpt2", "llama"])
def test_the_auto_classes_restore_everything(kind, tmp_path):
    model, processor = build(kind)
    model.reasoning_head.gate_bias.data += 1
    processor = processor.with_graph(vocabulary=["cow", "fridge", "grass"], nodes_per_hop=2)
    pipeline("commonsense-generation", model=model, processor=processor).save_pretrained(tmp_path)
    for auto in AutoModel, AutoModelForCausalLM:
        loaded = auto.from_pretrained(tmp_path, trust_remote_code=False)
        assert isinstance(loaded, GRFForCausalLM)
        batch = AutoProcessor.from_pretrained(tmp_path, trust_remote_code=False)(SOURCES)
        torch.testing.assert_close(loaded(**batch).logits, model(**processor(SOURCES)).logits)


def test_a_graph_swapped_on_disk_is_noticed(tmp_path):
    build()[1].save_pretrained(tmp_path)
    ConceptGraph.from_triples(TRIPLES[1:]).save(tmp_path / "graph.safetensors")
    with pytest.raises(ValueError, match="replaced"):
        GRFProcessor.from_pretrained(tmp_path)


ALONE = """
import json
from transformers import AutoModel, AutoModelForCausalLM, AutoProcessor, pipeline
folder, text = sys.argv[1:]
processor = AutoProcessor.from_pretrained(folder, trust_remote_code=True)
batch, texts = processor(text=[text], return_tensors="pt"), []
for auto in AutoModel, AutoModelForCausalLM:
    model = auto.from_pretrained(folder, trust_remote_code=True)
    tokens = model.generate(**batch)[0, batch["input_ids"].shape[1] :]
    texts.append(processor.decode(tokens, skip_special_tokens=True).strip())
model.save_pretrained("again")
processor.save_pretrained("again")
first, again = (pipeline("commonsense-generation", model=f, trust_remote_code=True) for f in (folder, "again"))
print(json.dumps([texts, first(text), again(text), first(text, graph=[("cow", "eats", "hay")])]))
"""


@pytest.mark.optional
def test_a_checkpoint_works_alone_and_saves_again(tmp_path):
    """With spaCy's matcher where the model is installed: the checkpoint must carry it."""
    graph = ConceptGraph.from_triples(TRIPLES, kind="conceptnet")
    model = GRFForCausalLM.from_backbone(backbone(), graph, initial_gate_bias=3.0)
    model.generation_config.max_new_tokens = 6
    generator = pipeline("commonsense-generation", model=model, processor=GRFProcessor(tokenizer(), graph))
    generator.save_pretrained(tmp_path / "checkpoint")
    assert (tmp_path / "checkpoint/matcher.safetensors").exists() == bool(importlib.util.find_spec("en_core_web_sm"))
    expected = generator("Two cows slept.")
    assert expected[0]["paths"]
    texts, first, again, swapped = without_hopsense(ALONE, tmp_path / "checkpoint", "Two cows slept.", cwd=tmp_path)
    assert texts == [expected[0]["generated_text"]] * 2
    for result in first, again:
        assert result[0]["generated_text"] == expected[0]["generated_text"]
        assert [path["triples"] for path in result[0]["paths"]] == [path["triples"] for path in expected[0]["paths"]]
    assert "hay" in swapped[0]["generated_text"]


def test_a_text_that_fills_the_last_position_is_explained(generator):
    room = 256 - generator.processor(SOURCES[0])["input_ids"].shape[1]
    [result] = generator(SOURCES[0], min_new_tokens=room, max_new_tokens=room, num_beams=1, return_subgraph=True)
    assert len(result["tokens"]) == room and result["paths"]
    with pytest.raises(ValueError, match="256 positions"):
        generator(SOURCES[0], generation_config=GenerationConfig(max_new_tokens=room + 1))
