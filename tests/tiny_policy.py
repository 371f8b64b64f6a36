"""A tiny inference encoder, and a model-written policy that it can learn in seconds."""

from itertools import product

import torch
from tiny_mhka import make_backbone, make_tokenizer
from transformers import AutoModelForSequenceClassification

from hopsense.modeling.policy import PairedForSequenceClassification, PairedProcessor

LABELS = ["allowed", "forbidden", "not covered"]
ACTS = ["ran", "swam", "slept"]
WORDINGS = {"allowed": "He {}: he got in.", "forbidden": "He {}: he lost."}
ROWS = [
    {"text": f"Mia {done}.", "rules": [rule], "deciding_rule": rule, "label": label}
    if done == act
    else {"text": f"Mia {done}.", "rules": [rule], "deciding_rule": "", "label": "not covered"}
    for done, act, label in product(ACTS, ACTS, WORDINGS)
    for rule in [WORDINGS[label].format(act)]
]


def make_inference_encoder(folder, kind="deberta-v2"):
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    sizes |= {"id2label": dict(enumerate(["contradiction", "entailment", "neutral"])), "initializer_range": 0.2}
    sizes["label2id"] = {label: index for index, label in sizes["id2label"].items()}
    if kind == "deberta-v2":
        sizes |= {"relative_attention": True, "position_buckets": 32, "pos_att_type": ["p2c", "c2p"]}
        sizes |= {"share_att_key": True, "position_biased_input": False, "pooler_hidden_size": 32}
    return make_backbone(folder, kind, AutoModelForSequenceClassification, **sizes)


def make_policy_model(encoder, **settings):
    torch.manual_seed(0)
    settings = {"id2label": dict(enumerate(LABELS)), "dropout": 0.0} | settings
    return PairedForSequenceClassification.from_backbone(encoder, **settings)


def make_policy_processor(encoder, **settings):
    return PairedProcessor(make_tokenizer(), **{"sentence_encoder": encoder} | settings)


def taught(model, processor):
    batch = processor.collate(processor.encode(ROWS, teach=True))
    labels, optimizer = (
        torch.tensor([LABELS.index(row["label"]) for row in ROWS]),
        torch.optim.Adam(model.parameters(), 5e-3),
    )
    for _ in range(300):
        loss = model(**batch, labels=labels).loss
        if loss < 0.004:
            break
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
    return model
