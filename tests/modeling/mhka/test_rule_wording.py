"""How a rule reads to the model."""

import pytest
from tiny_mhka import make_processor


@pytest.fixture(scope="module")
def read():
    processor = make_processor("text")

    def rule(**record):
        ids = processor(text="It rained.", rules=[record])["knowledge_input_ids"][0]
        return processor.tokenizer.decode(ids).strip(" ;")

    return rule


@pytest.mark.parametrize(
    "subject",
    [
        *("The twins", "Tom and Ann", "Her children", "The Smiths", "The kids in the park", "Most of the guests"),
        *("Two Germans", "The firemen", "Students", "people"),
    ],
)
def test_a_plural_subject_takes_a_plural_verb(read, subject):
    assert read(subject=subject, dimension="xReact", inference="glad") == f"{subject} feel glad"
    assert read(subject=subject, dimension="xAttr", inference="kind") == f"{subject} are seen as kind"


def test_a_singular_subject_keeps_its_verb(read):
    subjects = ["James", "The boss", "The bus", "The news", "One of the twins", "My friend Charles", "The twins' dog"]
    for subject in [*subjects, "The box of apples", "Each of us", "Carmen", "The crisis", "The owner of Tom and Jerry"]:
        assert read(subject=subject, dimension="xWant", inference="to go") == f"{subject} wants to go"


def test_a_plural_has_its_own_possessive(read):
    rule = read(subject="The twins", dimension="oWant", inference="PersonX's help")
    assert rule.endswith("twins' help")


@pytest.mark.parametrize("dimension", ["XWant", "xwant", "x_want", " X Want "])
def test_a_dimension_is_known_however_it_is_spelt(read, dimension):
    assert read(subject="Ada", dimension=dimension, inference="to rest") == "Ada wants to rest"


def test_xreact_is_no_new_dimension(read):
    assert read(subject="Ada", dimension="XReact", inference="glad") == "Ada feels glad"
    assert read(subject="Ada", dimension="Reaction", inference="glad") == "Reaction: glad"
