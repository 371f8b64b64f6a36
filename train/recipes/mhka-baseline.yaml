# The default recipe with no rules: the encoder alone.
knowledge_mode: none
