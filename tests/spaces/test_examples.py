"""A form's question and examples, from a run record or without one."""

from types import SimpleNamespace

import pytest
import tiny_grf
import tiny_mhka

from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.modeling.grf import ConceptGraph, GRFProcessor
from hopsense.spaces.checkpoints import Checkpoint
from hopsense.spaces.examples import examples_for, question_for


def generator(fields, graph=None, matcher="auto", **data):
    processor = GRFProcessor(tiny_grf.tokenizer(), graph, matcher=matcher, input_fields=list(fields))
    return Checkpoint("model", "grf", SimpleNamespace(processor=processor), {"data": data})


def classifier(input_format, **data):
    processor = tiny_mhka.make_processor(input_format)
    return Checkpoint("model", "mhka", SimpleNamespace(processor=processor), {"data": data})


def test_the_record_decides():
    checkpoint = generator(["Statement"], task="riddles", question="What am I?", examples=[["I have keys."]])
    assert (question_for(checkpoint), examples_for(checkpoint)) == ("What am I?", [["I have keys."]])
    assert examples_for(classifier("cip-no-ending", examples=[["a", "b", "c", "d"]])) == [["a", "b", "d"]]
    assert examples_for(classifier("text", examples=[["a"]])) == [["a", ""]]


@pytest.mark.parametrize("name", ["eg", "anlg", "seg", "anli", "cip"])
def test_a_record_with_only_the_tasks_name_still_gives_a_form(name):
    task = TASKS[name]
    checkpoint = classifier(task.input_format) if task.labels else generator(task.input_fields, task=name)
    assert question_for(checkpoint) == task.question
    assert {len(row) for row in examples_for(checkpoint)} == {len(checkpoint.fields)}


def test_an_owners_model_gets_statements_only_over_a_graph_of_words():
    graph = ConceptGraph.from_triples(tiny_grf.TRIPLES)
    names, words = (generator(["Statement"], graph, matcher, task=None) for matcher in ("names", "lexicon"))
    assert (question_for(names), question_for(words), examples_for(names)) == ("", "", [])
    assert examples_for(words)
    assert examples_for(classifier("text")) == []
