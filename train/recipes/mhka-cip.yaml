# The paired model for CIP: as for αNLI, with the changed story as a premise and its third sentence as the hypothesis.
extends: mhka-anli
cip_format: inference
per_device_train_batch_size: 8
