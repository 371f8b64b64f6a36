# The default recipe with no graph: the backbone alone, as in the paper's GPT2-FT.
use_knowledge: false
