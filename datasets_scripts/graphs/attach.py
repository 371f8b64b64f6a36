"""Adding each row's subgraph to a generation data set, cached by what made it."""

from typing import Any

from datasets import Dataset, DatasetDict, Features, List, Value
from datasets.fingerprint import Hasher

from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.english import find_english_model
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.matching import Matcher, choose_matcher
from hopsense.modeling.grf.subgraph import SubgraphExtractor, concepts_in

SUBGRAPH = {
    **dict.fromkeys(("concepts", "relations"), List(Value("string"))),
    **dict.fromkeys(("hops", "heads", "edge_relations", "tails"), List(Value("int32"))),
    **dict.fromkeys(("dropped_nodes", "dropped_edges"), Value("int32")),
    "fingerprint": Value("string"),
}


def find_matcher(graph: ConceptGraph, kind: str = "auto") -> Matcher:
    """`choose_matcher`, after an attempt to download spaCy's model if it is wanted and missing."""
    wanted = kind == "spacy" or (kind == "auto" and graph.properties.matching == "lemmas")
    return choose_matcher(graph, kind, find_english_model() if wanted else None)


def training_vocabulary(train: Dataset, graph: ConceptGraph) -> list[str] | None:
    """The concepts that occur in the training text, to which ConceptNet's neighbours are kept. A user's are not."""
    if not graph.properties.is_dense:
        return None
    batches = train.select_columns(["source", "references"]).iter(batch_size=1000)
    texts = (text for batch in batches for cells in batch.values() for cell in cells for text in cell)
    return concepts_in(graph, texts)


def attach_subgraphs(rows: Dataset, extractor: SubgraphExtractor, num_proc: int | None = None) -> Dataset:
    """Add the `subgraph` column, unless it is there and was made in the same way."""
    if "subgraph" in rows.column_names:
        if len(rows) and rows[0]["subgraph"]["fingerprint"] == extractor.fingerprint:
            return rows
        notify("The stored subgraphs were made with another graph or other settings, so they are made afresh.")
        rows = rows.remove_columns("subgraph")
    return rows.map(
        _extract,
        batched=True,
        input_columns="source",
        fn_kwargs={"extractor": extractor},
        features=Features({**rows.features, "subgraph": SUBGRAPH}),
        num_proc=num_proc if num_proc and num_proc > 1 else None,
        # The default would hash the spaCy pipeline, which changes as it is used.
        new_fingerprint=Hasher.hash([rows._fingerprint, extractor.fingerprint]),
        desc="Attaching subgraphs",
    )


def attach_task_subgraphs(splits: DatasetDict, graph: ConceptGraph, num_proc: int | None = None) -> DatasetDict:
    """Attach to every split the subgraphs that the default recipe trains on."""
    extractor = SubgraphExtractor(graph, find_matcher(graph), vocabulary=training_vocabulary(splits["train"], graph))
    return DatasetDict({name: attach_subgraphs(rows, extractor, num_proc) for name, rows in splits.items()})


def _extract(sources: list[list[str]], extractor: SubgraphExtractor) -> dict[str, Any]:
    return {"subgraph": extractor(sources)}
