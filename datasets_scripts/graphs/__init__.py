"""Sources as graphs, and rows with their subgraphs."""
