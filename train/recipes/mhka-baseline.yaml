# The default recipe with no rules: the encoder alone.
use_knowledge: false
