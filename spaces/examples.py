"""What the forms call their fields, and the inputs that they offer. The examples are model-written."""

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
    "text_pair": "Second text",
}
QUESTIONS = {
    "eg": "Give a statement that defies common sense, and the model says what is wrong with it.",
    "anlg": "Give a beginning and an ending, and the model writes what happened between them.",
    "seg": "Give four sentences of a story, and the model writes its ending.",
    "anli": "Which hypothesis better explains how the beginning led to the ending?",
    "cip": "Had something else happened in the middle, would the story still end the same way?",
}
EXAMPLES = {
    "eg": [
        ["She keeps the yogurt in the closet."],
        ["He used a pencil to eat his soup."],
        ["The desk is made of butter."],
        ["A tiger lives in the ocean."],
        ["The duck drove a truck to town."],
    ],
    "anlg": [
        ["Nina left a cake in the oven.", "The kitchen filled with smoke."],
        ["Omar took his dog to the lake.", "He had to dry the car seats."],
        ["Ruth planted seeds in April.", "In August she sold tomatoes."],
    ],
    "seg": [
        ["Ivo wanted to learn the guitar.", "He bought an old one.", "He practised every night.", "A band heard him."],
        ["Pia went camping.", "She put up her tent.", "At night a storm came.", "Water ran under the door."],
    ],
    "anli": [
        [
            "Nina studied all week for her exam.",
            "She called her parents to celebrate.",
            "Nina got the top mark in her class.",
            "Nina overslept and missed the exam.",
        ],
        [
            "Omar borrowed his sister's laptop.",
            "He apologized and paid for the repair.",
            "Omar returned it the next morning.",
            "Omar spilled coffee on the keyboard.",
        ],
        [
            "Ruth moved to a new town.",
            "Now she never feels lonely.",
            "Ruth joined a choir and made friends.",
            "Ruth stayed indoors and met nobody.",
        ],
    ],
    "cip": [
        ["Ivo trained for the race.", "He ran his best time.", "He was proud of his medal.", "He broke his ankle."],
        ["Pia was hungry after work.", "She cooked some pasta.", "She went to bed full.", "She ordered a pizza."],
        ["Sam lost his wallet.", "A stranger returned it.", "Sam thanked her warmly.", "Nobody ever found it."],
    ],
}


def task_of(checkpoint: Checkpoint) -> str | None:
    """The task whose question and examples suit a checkpoint, if any does."""
    processor = checkpoint.pipe.processor
    if checkpoint.kind == "mhka":
        task = processor.input_format.partition("-")[0]
        return task if task in EXAMPLES else None
    task = checkpoint.record.get("data", {}).get("task")
    return task if task in EXAMPLES and len(EXAMPLES[task][0]) == len(checkpoint.fields) else None


def examples_for(checkpoint: Checkpoint) -> list[list[str]]:
    """A model trained on its owner's file gets the everyday statements only if its graph is an everyday one."""
    task, processor = task_of(checkpoint), checkpoint.pipe.processor
    if checkpoint.kind == "mhka":
        rows = [dict(zip(processor.layout.columns, row, strict=True)) for row in EXAMPLES.get(task or "", [])]
        return [[row[name] for name in checkpoint.fields] for row in rows]
    if task is None and len(checkpoint.fields) == 1 and getattr(processor.graph, "kind", None) == "conceptnet":
        task = "eg"
    return EXAMPLES.get(task or "", [])
