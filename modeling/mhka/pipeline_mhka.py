"""MHKA's pipeline, which ranks the rules by the reasoning cell's attention."""

from collections.abc import Mapping

import torch

from .classification import Classification, ClassificationPipeline
from .processing_mhka import EncodedRules


class MHKAPipeline(ClassificationPipeline):
    """Gives each rule its attention and its similarity (the paper's Figure 7), over the options that read it.

    Attention is the mean over a rule's tokens, so that long rules are not favoured, scaled to sum to 1 over the rules.
    Similarity is the cosine between the cell's last state and the mean of the rule's encoded tokens.
    """

    def postprocess(self, outputs: Mapping[str, torch.Tensor], example: EncodedRules) -> Classification:
        result = super().postprocess(outputs, example)
        if "knowledge_attention" not in outputs or not example.knowledge:  # The baselines have no cell.
            return result
        for rule, (start, end) in zip(result["rules"], example.rule_spans, strict=True):
            reader = example.knowledge["knowledge_option_ids"][start]
            options = slice(reader - 1, reader) if reader else slice(len(example.options))
            state = outputs["knowledge_states"][start:end].float().mean(0)
            rule["attention"] = outputs["knowledge_attention"][options, start:end].mean().item()
            rule["similarity"] = torch.cosine_similarity(outputs["cell_state"][options].float(), state).mean().item()
        total = sum(rule["attention"] for rule in result["rules"]) or 1.0
        rules = [rule | {"attention": rule["attention"] / total} for rule in result["rules"]]
        return result | {"rules": sorted(rules, key=lambda rule: -rule["attention"])}
