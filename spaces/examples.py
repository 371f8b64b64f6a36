"""What the forms call their fields, the question that they put, and the inputs that they offer.

A checkpoint's run record has its task's question and examples. The ones here, model-written, serve where it has none.
"""

import re
from typing import Any

from .checkpoints import Checkpoint

FIELD_LABELS = {
    "obs1": "Beginning",
    "obs2": "Ending",
    "hyp1": "Hypothesis 1",
    "hyp2": "Hypothesis 2",
    "s1": "Beginning",
    "s2": "What happened",
    "s3": "Ending",
    "counterfactual": "What happens instead",
    "text": "Text",
    "Source": "Your text",
    "text_pair": "Second text",
}
# By a form's first field.
_QUESTIONS = {
    "Statement": "Give a statement that defies common sense, and the model says what is wrong with it.",
    "First observation": "Give a beginning and an ending, and the model writes what happened between them.",
    "Sentence 1": "Give four sentences of a story, and the model writes its ending.",
    "obs1": "Which hypothesis better explains how the beginning led to the ending?",
    "s1": "Had something else happened in the middle, would the story still end the same way?",
}
_SOURCES = [
    ["She keeps the yogurt in the closet."],
    ["He used a pencil to eat his soup."],
    ["A tiger lives in the ocean."],
    ["Nina left a cake in the oven.", "The kitchen filled with smoke."],
    ["Pia went camping.", "She put up her tent.", "At night a storm came.", "Water ran under the door."],
]
# A beginning, a middle, an ending and another middle, and the place among these of each field to classify.
_STORIES = [
    ["Ivo trained for the race.", "He ran his best time.", "He was proud of his medal.", "He broke his ankle."],
    ["Pia was hungry after work.", "She cooked some pasta.", "She went to bed full.", "She ordered a pizza."],
]
_PLACES = {"obs1": 0, "hyp1": 1, "obs2": 2, "hyp2": 3, "s1": 0, "s2": 1, "s3": 2, "counterfactual": 3}


def label_for(field: str) -> str:
    """A field's name in plain words: `option2` is "Option 2"."""
    words = re.sub(r"_+|(?<=[a-z])(?=[0-9])", " ", field).strip()
    return FIELD_LABELS.get(field, words[:1].upper() + words[1:])


def question_for(checkpoint: Checkpoint) -> str:
    """The owner of a training file names GRF's fields freely, so they tell the question only where it had a task."""
    telling = checkpoint.kind == "mhka" or _stored(checkpoint, "task")
    return _stored(checkpoint, "question") or (_QUESTIONS.get(checkpoint.fields[0], "") if telling else "")


def examples_for(checkpoint: Checkpoint) -> list[list[str]]:
    """A model trained on its owner's file gets the everyday statements only if its graph is of words, not names."""
    fields, processor = checkpoint.fields, checkpoint.pipe.processor
    columns = processor.layout.columns if checkpoint.kind == "mhka" else fields  # a layout may leave a column out
    if stored := [dict(zip(columns, row, strict=False)) for row in _stored(checkpoint, "examples") or []]:
        return [[row.get(name, "") for name in fields] for row in stored]
    if checkpoint.kind == "mhka":
        return [[story[_PLACES[name]] for name in fields] for story in _STORIES if set(fields) <= set(_PLACES)]
    words = processor.graph is not None and processor.extractor.matcher.signature.startswith(("spacy", "lexicon"))
    everyday = _stored(checkpoint, "task") or (words and len(fields) == 1)
    return [source for source in _SOURCES if everyday and len(source) == len(fields)]


def _stored(checkpoint: Checkpoint, name: str) -> Any:
    return checkpoint.record.get("data", {}).get(name)
