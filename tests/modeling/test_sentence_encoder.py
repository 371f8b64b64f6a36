"""A sentence encoder whose vectors mean something other than the default's is refused wherever one is used."""

import json
from pathlib import Path

import pytest
from tiny_mhka import TABLE, make_backbone

from hopsense import Guide
from hopsense.modeling.mhka import RetrievedRules

USES = [Guide.from_pretrained, lambda name: RetrievedRules.from_triples(TABLE, encoder=name)]
MEAN = {"pooling_mode_cls_token": False, "pooling_mode_mean_tokens": True}


def declared(folder, pooling, *more):
    """A tiny random encoder, which like e5 gives all sentences a high cosine."""
    steps = enumerate(["Transformer", "Pooling", *more])
    modules = [{"path": f"{place}_{step}", "type": f"sentence_transformers.models.{step}"} for place, step in steps]
    Path(make_backbone(folder), "modules.json").write_text(json.dumps(modules))
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps(pooling))
    return str(folder)


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("pooling", "more", "message"),
    [
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, [], "by cls_token"),
        ({"pooling_mode": "lasttoken"}, [], "by lasttoken"),
        (MEAN, ["Dense", "Normalize"], "by Dense,"),
        (MEAN, ["Normalize"], "unrelated sentences a cosine of 0"),
    ],
)
def test_other_pooling_or_another_scale_is_refused(use, pooling, more, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        use(declared(tmp_path, pooling, *more))
