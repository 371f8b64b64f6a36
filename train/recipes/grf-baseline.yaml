# The default recipe with no graph: the paper's GPT2-FT.
use_knowledge: false
