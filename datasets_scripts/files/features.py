"""The typed columns of each kind of data set."""

from datasets import ClassLabel, Features, List, Value

TEXT = Value("string")

RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")
# `sentence` is the name of the column that the rule comes from. `inference` is one inference, without template words.
RULES = List(dict.fromkeys(RULE_FIELDS, TEXT))
TAKE_TO = {"xIntent", "xNeed", "xWant", "oWant"}  # dimensions whose template ends in "to"

GENERATION_FEATURES = Features({"id": TEXT, "source": List(TEXT), "references": List(TEXT)})


def classification_features(columns: tuple[str, ...], labels: tuple[str, ...]) -> Features:
    return Features({"id": TEXT, **dict.fromkeys(columns, TEXT), "label": ClassLabel(names=list(labels))})


def with_rules(features: Features) -> Features:
    return Features({**features, "rules": RULES})
