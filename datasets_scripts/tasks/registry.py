"""The five tasks of the two papers, as `DatasetDict`s."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from datasets import DatasetDict, Features

from hopsense.datasets_scripts.files import features, sources
from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.tasks import art, cip
from hopsense.datasets_scripts.tasks import eg as comve
from hopsense.datasets_scripts.tasks import seg as rocstories

SPLITS = ("train", "validation", "test")

Kind = Literal["generation", "classification"]
Rows = Iterable[dict[str, Any]]
Reader = Callable[[Sequence[str], Provenance], Mapping[str, Rows]]


@dataclass(frozen=True)
class Task:
    """A task's description, with the official size of each split, and the function that reads its files."""

    title: str
    kind: Kind
    sizes: dict[str, int]
    credit: str
    license: str
    sources: tuple[Source, ...]
    features: Features
    read: Reader


def _each_split(read: Callable[[str, Provenance], Rows]) -> Reader:
    return lambda splits, provenance: {split: read(split, provenance) for split in splits}


TASKS = {
    "eg": Task(
        title="Explanation generation",
        kind="generation",
        sizes={"train": 8_532, "validation": 476, "test": 992},
        credit="ComVE, Wang et al. 2020; split by Ji et al. 2020",
        license="CC BY-SA 4.0",
        sources=(sources.COMVE_STATEMENTS, sources.COMVE_ANSWERS, *sources.EG_SPLITS.values()),
        features=features.GENERATION_FEATURES,
        read=_each_split(comve.read_eg),
    ),
    "anlg": Task(
        title="Abductive generation (αNLG)",
        kind="generation",
        sizes={"train": 50_481, "validation": 7_252, "test": 14_313},
        credit="ART, Bhagavatula et al. 2020",
        license="Apache-2.0",
        sources=tuple(sources.ANLG.values()),
        features=features.GENERATION_FEATURES,
        read=_each_split(art.read_anlg),
    ),
    "seg": Task(
        title="Story ending generation",
        kind="generation",
        sizes={"train": 90_000, "validation": 4_081, "test": 4_081},
        credit="ROCStories, Mostafazadeh et al. 2016; split by Guan et al. 2019",
        license=sources.NO_LICENSE,
        sources=(*sources.STORY_STARTS.values(), *sources.STORY_ENDINGS.values()),
        features=features.GENERATION_FEATURES,
        read=_each_split(rocstories.read_seg),
    ),
    "anli": Task(
        title="Abductive inference (αNLI)",
        kind="classification",
        sizes={"train": 169_654, "validation": 1_532, "test": 3_059},
        credit="ART, Bhagavatula et al. 2020",
        license="Apache-2.0",
        sources=(*sources.ANLI.values(), *sources.ANLI_LABELS.values()),
        features=features.ANLI_FEATURES,
        read=_each_split(art.read_anli),
    ),
    "cip": Task(
        title="Counterfactual invariance prediction",
        kind="classification",
        sizes={"train": 12_700, "validation": 1_008, "test": 1_184},
        credit="CIP, Paul and Frank 2020; from TimeTravel, Qin et al. 2019",
        license=f"{sources.NO_LICENSE} (TimeTravel: MIT)",
        sources=(*sources.CIP.values(), sources.TIMETRAVEL_TRAIN),
        features=features.CIP_FEATURES,
        read=cip.read_cip,
    ),
}


def get_task(name: str) -> Task:
    if name not in TASKS:
        raise ValueError(f"unknown task {name!r}. Choose from {', '.join(TASKS)}.")
    return TASKS[name]


def load_task(name: str, splits: Sequence[str] = SPLITS) -> DatasetDict:
    """Load `eg`, `anlg`, `seg`, `anli` or `cip`: from `HOPSENSE_DATA` where it has the files, else from the publisher.

    A split that is smaller than the official one is announced. Naming `splits` spares the others' downloads.
    """
    return load_task_with_provenance(name, splits)[0]


def load_task_with_provenance(name: str, splits: Sequence[str] = SPLITS) -> tuple[DatasetDict, Provenance]:
    task = get_task(name)
    if unknown := [split for split in splits if split not in SPLITS]:
        raise ValueError(f"unknown split {unknown[0]!r}. Choose from {', '.join(SPLITS)}.")
    provenance = Provenance(name, task.license, task.credit)
    read, loaded = task.read(splits, provenance), DatasetDict()
    for split in splits:
        rows = iter(read[split])
        if (first := next(rows, None)) is None:
            raise ValueError(f"{name}: no {split} rows in {', '.join(provenance.files)}. Get the files again.")
        columns = features.with_rules(task.features) if "rules" in first else task.features
        loaded[split] = store_rows(({"rules": [], **row} for row in chain([first], rows)), columns)
        provenance.rows[split] = len(loaded[split])
        if len(loaded[split]) < task.sizes[split]:
            provenance.subsets[split] = {"rows": len(loaded[split]), "official": task.sizes[split]}
    provenance.announce()
    return loaded, provenance
