"""Tasks, with their knowledge attached, written as a data set repository.

Attaching brings in torch and spaCy, so its modules are imported only when they are wanted.
"""

from collections.abc import Sequence
from pathlib import Path

from datasets import DatasetDict

from hopsense.core.errors import RequestError
from hopsense.core.outputs import check_output
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.provenance import UNEVEN_RULES, Provenance
from hopsense.datasets_scripts.repository.store import check_output_folder, write_repository
from hopsense.datasets_scripts.tasks.registry import get_task, load_task_with_provenance, task_names


def export_tasks(
    names: Sequence[str], folder: Path, *, graph: str | None, rules: str | None = None, num_proc: int | None = None
) -> dict[str, Provenance]:
    """Write a config for each task. `graph` gives generation tasks subgraphs, and `rules` gives the others rules."""
    kinds = {name: get_task(name).kind for name in names}
    if rules and "classification" not in kinds.values():
        fitting = " and ".join(task_names("classification"))
        raise RequestError(f"--rules is for {fitting}, and the tasks are {', '.join(kinds)}. Leave it out.")
    check_output(folder, graph, rules and rules.removeprefix("comet:"))
    check_output_folder(folder)
    tasks = {}
    for name, kind in kinds.items():
        splits, provenance = load_task_with_provenance(name)
        if kind == "generation" and graph:
            splits = _with_subgraphs(splits, provenance, graph, num_proc)
        if kind == "classification" and rules:
            splits = _with_rules(splits, provenance, rules)
        tasks[name] = splits, provenance
    write_repository(folder, tasks)
    return {name: provenance for name, (_, provenance) in tasks.items()}


def _with_subgraphs(splits: DatasetDict, provenance: Provenance, source: str, num_proc: int | None) -> DatasetDict:
    from hopsense.datasets_scripts.graphs.attach import attach_task_subgraphs
    from hopsense.datasets_scripts.graphs.loading import load_graph

    graph = load_graph(source)
    provenance.note(
        f"Subgraphs come from {graph.credit or Path(source).name} (licence: {graph.license or sources.NO_LICENSE}), "
        f"a graph of {graph.num_edges:,} edges with the fingerprint {graph.fingerprint[:16]}."
    )
    return attach_task_subgraphs(splits, graph, num_proc=num_proc)


def _with_rules(splits: DatasetDict, provenance: Provenance, source: str) -> DatasetDict:
    from hopsense.datasets_scripts.rules.attach import attach_task_rules, choose_rules

    source = choose_rules(splits, source, published=True)
    if source == "attached":
        return splits
    provenance.notes = [note for note in provenance.notes if note != UNEVEN_RULES]
    provenance.note(f"The rules of every split come from {rules_origin(source)}.")
    return attach_task_rules(splits, source)


def rules_origin(source: str) -> str:
    """The credit for a rule source. A card is published, so it names a local file or folder but not where it lies."""
    from hopsense.datasets_scripts.rules.atomic import sample_in_use

    if source == "retrieval":
        return f"{'a sample of ' if sample_in_use() else ''}{sources.ATOMIC_CREDIT} ({sources.ATOMIC['train'].license})"
    prefix, colon, path = source.rpartition(":")
    return f"{prefix + colon + Path(path).name if Path(path).exists() else source} (licence: {sources.NO_LICENSE})"
