# The paper's joint training: the encoder reads the rules before the text, and there is no reasoning cell.
knowledge_mode: joint
max_length: 512
