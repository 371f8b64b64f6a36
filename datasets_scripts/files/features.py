"""The typed columns of each kind of data set."""

from datasets import Features, List, Value

TEXT = Value("string")

# `sentence` names the column that a rule is about. `inference` is one inference, without template words.
RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")

OPTIONS = "options"  # the one input column that holds a list
DECIDING_RULE = {"deciding_rule": TEXT}  # its text, or "" where it is unknown

GENERATION_FEATURES = Features({"id": TEXT, "source": List(TEXT), "references": List(TEXT)})


def plain_rule(text: str, sentence: str = "text") -> dict[str, str]:
    """A rule in plain words, as a record."""
    return dict.fromkeys(RULE_FIELDS, "") | {"sentence": sentence, "inference": text}


def with_rules(features: Features) -> Features:
    return Features({**features, "rules": List(dict.fromkeys(RULE_FIELDS, TEXT))})
