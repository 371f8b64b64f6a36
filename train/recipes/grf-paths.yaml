# A gate that opens more often, over a larger subgraph, so that more texts have a path. It costs perplexity.
gate_loss_weight: 4
edge_loss_weight: 1
concept_loss_weight: 1
initial_gate_bias: -2
nodes_per_hop: 300
