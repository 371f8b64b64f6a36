"""Train GRF: `accelerate launch train/grf.py [RECIPE] --task NAME --graph FILE --output_dir DIR`."""

from dataclasses import dataclass
from functools import partial

from hopsense.core.errors import RequestError
from hopsense.hub.checkpoints import stored_config, stored_record
from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.arguments import RunArguments, own_settings
from hopsense.train.settings.flags import Settings, option, source

_GATE = ("initial_gate_bias", "gate_loss_weight", "edge_loss_weight", "concept_loss_weight")
_SHARED = ("hops", "whole_concepts", "relations_by_name")
MODEL_SETTINGS = (
    *("use_flow", "num_graph_layers", "graph_width", "propagation", "aggregator", "gamma", "learn_scale"),
    *("hop_embeddings", "tune_concept_embeddings", *_GATE, *_SHARED),
)
PROCESSOR_SETTINGS = ("nodes_per_hop", "max_incoming_edges", "max_source_length", "max_target_length", *_SHARED)
GUIDED_HOPS = 4  # a guide's longest chain


@dataclass
class GRFArguments(RunArguments):
    """The defaults are the default recipe. `GRFConfig` and `GRFProcessor` explain their settings at more length."""

    kind = "grf"
    inherited = (*MODEL_SETTINGS, *PROCESSOR_SETTINGS, "use_graph", "matcher", "num_beams", "max_new_tokens")

    backbone: str = source("HuggingFaceTB/SmolLM2-135M", "a causal or encoder-decoder model's name or folder")
    use_chat_template: bool | None = option(None, "use the backbone's chat template; by default if it has one")
    dropout: float | None = option(0.0, "the backbone's dropout; none keeps its own", least=0)
    frozen_layers: int = option(0, "leave the embeddings and this many of the lowest layers as they are", least=0)
    scalar_learning_rate: float | None = option(0.03, "the rate of the scale and the gate's biases", least=0)
    select_by: str = option("bleu4", "the score that picks the checkpoint", choices=("bleu4", "exact", "loss"))
    source_column: str = option("source", "the column of your file that the model reads")
    target_column: str = option("target", "the column of your file that it learns to write")
    tidy_targets: bool | None = option(None, "give targets a capital and a full stop; by default as the task has it")
    pack: bool = option(True, "share a source between its targets, where the backbone takes a block mask")

    graph: str | None = source(None, "a source, a built graph, or conceptnet (the default for a task)", ["conceptnet"])
    relations: str = option("auto", "how to read relation names", choices=("auto", "conceptnet", "keep"))
    matcher: str = option("auto", "how concepts are found in text", choices=("auto", "spacy", "lexicon", "names"))
    guide: str | None = source(None, "a taught guide or a sentence encoder, whose facts become a question's subgraph")
    relations_by_name: bool = option(False, "read relations by their names, so that any graph fits; on with --guide")
    hops: int = option(2, f"the subgraph's radius and the flow's steps; {GUIDED_HOPS} with --guide", least=1)
    nodes_per_hop: int = option(100, "new nodes that a hop may add", least=1)
    max_incoming_edges: int | None = option(None, "edges that a node may have coming in", least=1)
    whole_concepts: bool = option(True, "use concepts of several tokens")
    max_source_length: int = option(128, "the most tokens of a source", least=1)
    max_target_length: int = option(64, "the most tokens of a target", least=1)

    use_graph: bool = option(True, "false trains the backbone alone: the baseline", alias="use_knowledge")
    use_flow: bool = option(True, "false is the ablation with no multi-hop flow")
    num_graph_layers: int = option(2, "0 is the ablation with no graph encoder", least=0)
    graph_width: int | None = option(128, "the graph's own width; none is the backbone's", least=1)
    propagation: str = option("accumulate", "the flow's rule", choices=("accumulate", "outward"))
    aggregator: str = option("max", "how a node combines its edges", choices=("max", "mean"))
    gamma: float = option(0.5, "the share of a score that flows along an edge", least=0)
    learn_scale: bool = option(True, "learn a factor on node scores")
    initial_gate_bias: float = option(-2.0, "the lower, the nearer the model starts to its backbone")
    hop_embeddings: bool = option(True, "tell nodes and relations apart by their hop")
    tune_concept_embeddings: bool = option(False, "let the graph's gradients reach the backbone's embeddings")
    gate_loss_weight: float = option(4.0, "the paper's alpha", least=0)
    edge_loss_weight: float = option(1.0, "the paper's beta", least=0)
    concept_loss_weight: float = option(1.0, "the weight of a loss on the graph's distribution alone", least=0)
    keep_graph_modules: bool = option(True, "false takes only the backbone from --init_from")

    num_beams: int = option(3, "beams, in evaluation and as the checkpoint's default", least=1)
    max_new_tokens: int | None = option(None, "likewise; by default enough for the training targets", least=1)

    def __post_init__(self) -> None:
        if self.guide and not self.use_graph:
            raise RequestError("--guide chooses facts from a graph, and the baseline has none. Leave out one of them.")
        self.relations_by_name |= bool(self.guide)
        super().__post_init__()

    @classmethod
    def implied(cls, chosen: Settings) -> Settings:
        return {"hops": GUIDED_HOPS} if chosen.get("guide") else {}

    @property
    def unused(self) -> set[str]:
        return super().unused | (set() if self.use_graph else {"graph", *_GATE})

    def stored_settings(self, checkpoint: str) -> Settings:
        """The matcher and the length to generate are inherited as they were asked for, so `auto` stays `auto`."""
        stored = own_settings(checkpoint, "grf") | stored_config(checkpoint, "generation_config.json")
        asked = stored_record(checkpoint).get("recipe", {"max_new_tokens": stored.get("max_new_tokens")})
        stored |= {"matcher": asked.get("matcher", "auto"), "max_new_tokens": asked["max_new_tokens"]}
        if stored.get("needs_guide") and self.use_graph and not self.guide:
            raise RequestError(f"{checkpoint} was trained to write from a guide's facts. Give --guide as well.")
        if not stored["use_knowledge"]:  # A baseline had no such losses.
            stored = {name: value for name, value in stored.items() if not name.endswith("loss_weight")}
        if self.guide and not stored["relations_by_name"]:
            stored["hops"] = GUIDED_HOPS
        return stored | {"use_graph": bool(stored["use_knowledge"] or self.graph or self.guide)}


main = partial(launch, GRFArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
