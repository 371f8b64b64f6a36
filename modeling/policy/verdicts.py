"""From what the encoder made of each rule to the rules behind a verdict: the one that decided, and any conflict."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor

from hopsense.modeling.policy.policy import Choice, content_words

NOT_COVERED = "not covered"
SURE = 0.8  # how certain two rules must each be, to apply and of their verdicts, for a conflict
RIVAL = 0.25  # the least attention of a rival, as a share of the deciding rule's


def ranked_rules(
    chosen: Sequence[Choice], attention: Tensor, verdicts: Tensor, names: Sequence[str], label: str
) -> list[dict[str, Any]]:
    """The rules that were read, by their part in the label's probability. None decides a case that is not covered.

    `attention` is (1 + rules), with "none of them" first, and `verdicts` is (rules, labels).
    """
    if label.lower() == NOT_COVERED:
        return []
    support = (attention[1:] * verdicts[:, names.index(label)]).tolist()
    return [
        {
            **chosen[index].rule,
            "attention": attention[1 + index].item(),
            "similarity": chosen[index].closeness[0],
            "verdict": names[int(verdicts[index].argmax())],
        }
        for index in sorted(range(len(chosen)), key=lambda index: -support[index])
    ]


def conflict(case: str, chosen: Sequence[Choice], attention: Tensor, verdicts: Tensor, label: int) -> list[str] | None:
    """The deciding rule and another that also applies, says otherwise, and is no less specific.

    A rule is the more specific if it names all that the other names of the case, and more. Where each names something
    of its own, or they name the same in other words, the attention tells.
    """
    none, weights = attention[0], attention[1:]
    is_sure = (weights > SURE * (weights + none)) & (verdicts.amax(-1) > SURE)
    first = int((weights * verdicts[:, label]).argmax())
    if not is_sure[first]:
        return None
    words = [content_words(choice.passage) for choice in chosen]
    named = [own & content_words(case) for own in words]
    for other in weights.argsort(descending=True).tolist():
        if is_sure[other] and verdicts[other].argmax() != verdicts[first].argmax() and not named[first] > named[other]:
            is_alike = len(words[first] & words[other]) >= 0.6 * len(words[first] | words[other])
            if is_alike or weights[other] >= RIVAL * weights[first]:
                return [chosen[first].rule["text"], chosen[other].rule["text"]]
    return None
