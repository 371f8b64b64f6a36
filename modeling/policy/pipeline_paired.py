"""The paired model's pipeline, which names the rule that decided and any that conflicts with it."""

from collections.abc import Mapping, Sequence

from torch import Tensor

from hopsense.modeling.mhka.classification import Classification, ClassificationPipeline

from .configuration_paired import NOT_COVERED
from .policy import Choice, content_words
from .processing_paired import EncodedPairs

SURE = 0.8  # For a conflict, both rules must be this certain to apply, and this certain of their verdicts.
RIVAL = 0.25  # The least attention of a rival, as a share of the deciding rule's.


class PairedPipeline(ClassificationPipeline):
    """Ranks the rules by their part in the label's probability, so that the first of `rules` is the one that decided.

    Each rule also has the `verdict` that it gives alone. A case that is not covered has no rules. With the option
    `all_rules=True`, every rule is read, and not only the processor's `max_rules` nearest.
    """

    _for_encode = (*ClassificationPipeline._for_encode, "all_rules")

    def _forward(self, batch: dict[str, Tensor], explain: bool = True) -> dict[str, Tensor]:
        return super()._forward(batch, explain=True)  # A conflict is reported even without the rules.

    def postprocess(self, outputs: Mapping[str, Tensor], example: EncodedPairs) -> Classification:
        result = super().postprocess(outputs, example)
        if not (example.rules and self.model.config.use_knowledge):
            return result
        if str(result["label"]).lower() == NOT_COVERED:
            return result | {"rules": []}
        names, chosen = list(result["scores"]), example.chosen
        attention = outputs["rule_attention"][: 1 + len(chosen)]  # "None of them" comes first.
        verdicts = outputs["rule_verdicts"][: len(chosen), : len(names)]
        label = names.index(str(result["label"]))
        result["rules"] = [
            {
                **chosen[index].rule,
                "attention": attention[1 + index].item(),
                "similarity": chosen[index].closeness[0],
                "verdict": names[int(verdicts[index].argmax())],
            }
            for index in (attention[1:] * verdicts[:, label]).argsort(descending=True, stable=True).tolist()
        ]
        if rivals := conflict(example.case, chosen, attention, verdicts, label):
            result["conflict"] = rivals
        return result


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
