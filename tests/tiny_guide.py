"""A tiny sentence encoder for the guide."""

import torch
from tiny_mhka import make_backbone
from transformers import AutoModel


def make_blind_encoder(folder):
    """One that finds no two words alike, so that a test holds whatever a real one would add."""
    model = AutoModel.from_pretrained(make_backbone(folder))
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.zero_()
    model.save_pretrained(folder)
    return str(folder)
