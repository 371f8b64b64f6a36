"""What the readers of a source write to."""

from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.modeling.graph.graph_builder import GraphBuilder


class Draft(GraphBuilder):
    """A graph in the making, with its user's corrections and what the user should be told on every load."""

    def __init__(self, corrections: Corrections) -> None:
        super().__init__()
        self.corrections = corrections
        self.notices: list[str] = []
        self.guesses: list[str] = []  # told together, in one notice

    def tell(self, where: object, notice: str) -> None:
        self.notices.append(f"{where}: {notice}")
