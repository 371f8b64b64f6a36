import json
import mmap
import os
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from tiny_grf import TRIPLES

from hopsense import ConceptGraph
from hopsense.modeling.graph import graph_builder


@pytest.fixture
def saved(tmp_path):
    ConceptGraph.from_triples(TRIPLES, credit="us", license="cc0-1.0").save(tmp_path / "graph.safetensors")
    return tmp_path / "graph.safetensors"


def test_a_saved_graph_opens_whole_and_is_mapped_not_read(saved):
    graph = ConceptGraph.load(saved)
    assert sorted(graph.triples()) == sorted(TRIPLES)
    assert (graph.num_edges, graph.credit, graph.license) == (len(TRIPLES), "us", "cc0-1.0")
    assert isinstance(graph.tails.base.obj, mmap.mmap)


def test_order_and_repeats_make_no_difference():
    noisy = [*reversed(TRIPLES), *TRIPLES[:3]]
    assert ConceptGraph.from_triples(noisy).fingerprint == ConceptGraph.from_triples(TRIPLES).fingerprint
    assert ConceptGraph.from_triples(TRIPLES[1:]).fingerprint != ConceptGraph.from_triples(TRIPLES).fingerprint


def test_a_fact_about_a_thing_and_itself_is_kept():
    facts = [("Ann", "manages", "Ann"), ("Ann", "manages", "Bo")]
    assert list(ConceptGraph.from_triples(facts).triples()) == facts


def test_notices_are_stored_and_outlive_an_edit(tmp_path):
    ConceptGraph.from_triples(TRIPLES).with_notices(["A column was left out."]).save(tmp_path / "graph.safetensors")
    graph = ConceptGraph.load(tmp_path / "graph.safetensors")
    assert graph.edited(add=[("cow", "is", "calm")]).notices == ["A column was left out."]


def test_it_can_be_pickled_after_its_file_is_deleted(saved):
    graph = ConceptGraph.load(saved)
    graph.path.unlink()
    assert sorted(pickle.loads(pickle.dumps(graph)).triples()) == sorted(TRIPLES)


def test_loading_a_graph_imports_no_torch(tmp_path):
    (tmp_path / "facts.csv").write_text("head,relation,tail\nmilk,kept in,fridge\n")
    code = "import sys, hopsense; print(hopsense.load_graph('facts.csv').num_edges, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "1 False\n"


def test_it_travels_to_a_worker_as_its_path(saved):
    message = pickle.dumps(ConceptGraph.load(saved))
    assert b"fridge" not in message
    assert sorted(pickle.loads(message).triples()) == sorted(TRIPLES)
    ConceptGraph.from_triples(TRIPLES[1:]).save(saved)
    with pytest.raises(ValueError, match="replaced"):
        pickle.loads(message)


def test_saving_over_an_open_graph_leaves_it_readable(saved):
    graph = ConceptGraph.load(saved)
    ConceptGraph.from_triples(TRIPLES[:1]).save(saved)
    assert sorted(graph.triples()) == sorted(TRIPLES)


@pytest.mark.parametrize("share", [0, 0.1, 0.99])
def test_a_truncated_file_is_named(saved, share):
    saved.write_bytes(saved.read_bytes()[: int(saved.stat().st_size * share)])
    with pytest.raises(ValueError, match=r"graph\.safetensors is truncated"):
        ConceptGraph.load(saved)


def test_a_newer_format_and_other_tensors_are_refused(saved):
    with safe_open(saved, "numpy") as file:
        header = json.loads(file.metadata()["hopsense_graph"]) | {"format_version": 3}
    save_file(load_file(saved), saved, metadata={"hopsense_graph": json.dumps(header)})
    with pytest.raises(ValueError, match=r"format 3.*Upgrade"):
        ConceptGraph.load(saved)
    save_file({"weight": np.zeros(1)}, saved)
    with pytest.raises(ValueError, match="no graph"):
        ConceptGraph.load(saved)


@pytest.mark.parametrize(
    ("triples", "message"),
    [([], "no edges"), ([("a", "r")], "Expected a head"), ([("a", "r", 3)], "Expected a head"), (["abc"], "'abc'")],
)
def test_bad_triples_are_named(triples, message):
    with pytest.raises(ValueError, match=message):
        ConceptGraph.from_triples(triples)


def test_too_many_edges_are_refused_without_reading_on(monkeypatch):
    monkeypatch.setattr(graph_builder, "MAX_EDGES", 5)
    triples = iter(TRIPLES)
    with pytest.raises(ValueError, match="limit of 5 edges"):
        ConceptGraph.from_triples(triples)
    assert len(list(triples)) == len(TRIPLES) - 6


@pytest.mark.parametrize("size", [1, 5000], ids=["smaller", "larger"])
def test_copying_over_an_open_graph_leaves_it_as_it_was(tmp_path, size):
    def chain(length):
        return sorted((f"node {number}", "before", f"node {number + 1}") for number in range(length))

    for name, length in ("used", 2000), ("new", size):
        ConceptGraph.from_triples(chain(length)).save(tmp_path / name)
    graph = ConceptGraph.load(tmp_path / "used")
    shutil.copyfile(tmp_path / "new", tmp_path / "used")
    if not (child := os.fork()):  # the fault is a SIGBUS, which would end the test run too
        try:
            os._exit(sorted(graph.triples()) != chain(2000))
        finally:
            os._exit(2)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 0
    assert ConceptGraph.load(tmp_path / "used").num_edges == size
