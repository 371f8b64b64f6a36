# The policy model of `hopsense quickstart --large`: more often right, and three times as slow to train and to answer.
extends: mhka-policy
backbone: cross-encoder/nli-deberta-v3-base
frozen_layers: 6
learning_rate: 6e-5
