# The policy model of `hopsense quickstart --large`: better at `not covered`, and about three times as slow.
extends: mhka-policy
backbone: cross-encoder/nli-deberta-v3-base
frozen_layers: 6
learning_rate: 6e-5
