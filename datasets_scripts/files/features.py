"""The typed columns of each kind of data set."""

from datasets import ClassLabel, Features, List, Value

TEXT = Value("string")

RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")
# `sentence` is the name of the column that the rule comes from. `inference` is one inference, without template words.
RULES = List(dict.fromkeys(RULE_FIELDS, TEXT))
TAKE_TO = {"xIntent", "xNeed", "xWant", "oWant"}  # dimensions whose template ends in "to"

OPTIONS = "options"  # the one input column that holds a list
DECIDING_RULE = {"deciding_rule": TEXT}  # its text, or "" where it is unknown

GENERATION_FEATURES = Features({"id": TEXT, "source": List(TEXT), "references": List(TEXT)})


def classification_features(columns: tuple[str, ...], labels: tuple[str, ...]) -> Features:
    inputs = {column: List(TEXT) if column == OPTIONS else TEXT for column in columns}
    return Features({"id": TEXT, **inputs, "label": ClassLabel(names=list(labels))})


def plain_rule(text: str, sentence: str = "text") -> dict[str, str]:
    """A rule in plain words, as a record."""
    return dict.fromkeys(RULE_FIELDS, "") | {"sentence": sentence, "inference": text}


def with_rules(features: Features) -> Features:
    return Features({**features, "rules": RULES})
