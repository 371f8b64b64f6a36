"""The typed columns of each kind of data set."""

from datasets import ClassLabel, Features, List, Value

TEXT = Value("string")

RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")
# `sentence` is the name of the column that the rule comes from. `inference` is one inference, without template words.
RULE = Features(dict.fromkeys(RULE_FIELDS, TEXT))
RULES = List(dict(RULE))
TAKE_TO = {"xIntent", "xNeed", "xWant", "oWant"}  # dimensions whose template ends in "to"

ANLI_COLUMNS = ("obs1", "obs2", "hyp1", "hyp2")
ANLI_LABELS = ("hyp1", "hyp2")
CIP_COLUMNS = ("s1", "s2", "s3", "counterfactual")
CIP_LABELS = ("changed", "invariant")


def classification_features(columns: tuple[str, ...], labels: tuple[str, ...]) -> Features:
    return Features({"id": TEXT, **dict.fromkeys(columns, TEXT), "label": ClassLabel(names=list(labels))})


def with_rules(features: Features) -> Features:
    return Features({**features, "rules": RULES})


GENERATION_FEATURES = Features({"id": TEXT, "source": List(TEXT), "references": List(TEXT)})
ANLI_FEATURES = classification_features(ANLI_COLUMNS, ANLI_LABELS)
CIP_FEATURES = with_rules(classification_features(CIP_COLUMNS, CIP_LABELS))
