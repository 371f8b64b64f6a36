"""A form's question and examples, from a run record or without one."""

from types import SimpleNamespace

import pytest
import tiny_grf
import tiny_mhka

from hopsense import ConceptGraph, GRFProcessor
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.spaces.examples import question_and_examples


def generator(fields, graph=None, matcher="auto", **data):
    processor = GRFProcessor(tiny_grf.tokenizer(), graph, matcher=matcher, input_fields=list(fields))
    return question_and_examples(SimpleNamespace(tab="grf", processor=processor, fields=fields, record={"data": data}))


def classifier(input_format, **data):
    processor = tiny_mhka.make_processor(input_format)
    fields = list(processor.layout.readers)
    return question_and_examples(SimpleNamespace(tab="mhka", processor=processor, fields=fields, record={"data": data}))


def test_the_record_decides():
    stored = {"task": "riddles", "question": "What am I?", "examples": [["I have keys."]]}
    assert generator(["Statement"], **stored) == ("What am I?", [["I have keys."]])
    assert classifier("cip-no-ending", examples=[["a", "b", "c", "d"]])[1] == [["a", "b", "d"]]
    assert classifier("text", examples=[["a"]])[1] == [["a", ""]]


@pytest.mark.parametrize("name", ["eg", "anlg", "seg", "anli", "cip"])
def test_a_record_with_only_the_tasks_name_still_gives_a_form(name):
    task = TASKS[name]
    question, examples = classifier(task.input_format) if task.labels else generator(task.input_fields, task=name)
    assert question == task.question and [sorted(row) for row in examples] == [sorted(row) for row in task.examples]


def test_an_owners_model_gets_statements_only_over_a_graph_of_words():
    graph = ConceptGraph.from_triples(tiny_grf.TRIPLES)
    names, words = (generator(["Statement"], graph, matcher, task=None) for matcher in ("names", "lexicon"))
    assert names == classifier("text") == ("", []) and words[0] == "" and words[1]
