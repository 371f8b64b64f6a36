# MHKA on an encoder with no pretraining. Add --knowledge_mode none for that encoder alone.
pretrained: false
learning_rate: 1e-4
