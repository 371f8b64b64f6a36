"""A set of runs, read from YAML: which recipes to train, and what to compare each with."""

import dataclasses
import itertools
import re
from pathlib import Path
from typing import Any

from hopsense.core.errors import suggest
from hopsense.train.settings.recipes import read_yaml

SETS = Path(__file__).parent / "sets"
SPLITS = ("validation", "test")
DTYPES = ("float32", "bfloat16")
_SET_KEYS: dict[str, type] = {"about": str, "seeds": int, "split": str, "runs": dict}
_SET_KEYS |= {"max_samples": int, "max_sources": int, "scoring_dtype": str}
_SHARED_KEYS: dict[str, type] = {"model": str, "recipe": str, "settings": dict, "grid": dict}
_RUN_KEYS: dict[str, type] = {"against": str, "after": str, "controls": list, "prefix_rules": str}
_RUN_KEYS |= {"scored": bool, "once": bool}
_NAME = re.compile(r"\w[\w.-]*", re.ASCII)


@dataclasses.dataclass
class Run:
    """One recipe at one point of its grid, for any seed.

    Args:
        series: The name that the set gives it, which a grid's runs share.
        against: The series of its baseline.
        after: The series whose checkpoint it starts from.
        prefix_rules: A rule source, whose rules are written ahead of each source (COMeT-Txt).
        scored: False for a stage that only serves as another's start.
        once: Such a stage is trained at seed 0 alone, and every seed starts from that.
    """

    series: str
    model: str = ""
    recipe: str | None = None
    settings: dict[str, Any] = dataclasses.field(default_factory=dict)
    point: dict[str, Any] = dataclasses.field(default_factory=dict)
    against: str | None = None
    after: str | None = None
    controls: list[str] = dataclasses.field(default_factory=list)
    prefix_rules: str | None = None
    scored: bool = True
    once: bool = False

    @property
    def name(self) -> str:
        return "-".join(
            [self.series, *(re.sub(r"[^\w.]+", "-", f"{key}-{value}") for key, value in self.point.items())]
        )


@dataclasses.dataclass
class RunSet:
    name: str
    runs: list[Run]
    about: str = ""
    seeds: int = 1
    split: str = "test"
    max_samples: int | None = None  # score a fixed sample of this many rows
    max_sources: int | None = None  # or of this many sources, each with all its rows
    scoring_dtype: str | None = None  # the weights' type while scoring, if not the checkpoint's

    def partner(self, run: Run, series: str) -> Run:
        """The earlier run of `series` at the same point of the grid."""
        earlier = self.runs[: self.runs.index(run)]
        found = [other for other in earlier if other.series == series and other.point.items() <= run.point.items()]
        if not found:
            raise ValueError(
                f"{self.name}: {run.name} refers to {series!r}, and no run above it has that name and fits its grid."
            )
        return found[0]


def shipped_sets() -> list[str]:
    return sorted(path.stem for path in SETS.glob("*.yaml"))


def read_set(name: str) -> RunSet:
    """A YAML file, or the name of a set that ships with the package."""
    path = next((place for place in (Path(name), SETS / f"{name}.yaml") if place.is_file()), None)
    if path is None:
        raise FileNotFoundError(f"There is no set {name}.{suggest(name, shipped_sets())} --list shows those that ship.")
    written = _checked(read_yaml(path), _SET_KEYS | _SHARED_KEYS, str(path))
    shared = {key: written.pop(key) for key in _SHARED_KEYS if key in written}
    runs = []
    for series, own in written.pop("runs", {}).items():
        where = f"{path}, run {series}"
        if not _NAME.fullmatch(str(series)):
            raise ValueError(f"{where}: a name becomes a folder, so use only letters, digits, dots and hyphens.")
        own = _checked(own or {}, _SHARED_KEYS | _RUN_KEYS, where)
        merged = shared | own | {"settings": shared.get("settings", {}) | own.get("settings", {})}
        runs += _expand(str(series), merged, where)
    run_set = RunSet(path.stem, runs, **written)
    _check_set(run_set, path)
    return run_set


def _checked(written: Any, kinds: dict[str, type], where: str) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise ValueError(f"{where}: expected lines of `key: value`, found {written!r:.60}.")
    for key, value in written.items():
        if key not in kinds:
            raise ValueError(f"{where}: unknown key {key!r}.{suggest(str(key), kinds)} Flags go under `settings`.")
        if not isinstance(value, kinds[key]):
            wanted = {str: "a text", int: "a whole number", dict: "a mapping", list: "a list", bool: "true or false"}
            raise ValueError(f"{where}: expected {key} to be {wanted[kinds[key]]}, found {value!r:.60}.")
    return written


def _expand(series: str, keys: dict[str, Any], where: str) -> list[Run]:
    if keys.get("model") not in ("grf", "mhka"):
        raise ValueError(f"{where}: expected `model: grf` or `model: mhka`, found {keys.get('model')!r}.")
    grid = keys.pop("grid", {})
    if not all(isinstance(values, list) and values for values in grid.values()):
        raise ValueError(f"{where}: expected a list of values for each flag of the grid, found {grid!r:.80}.")
    return [Run(series, point=dict(zip(grid, at, strict=True)), **keys) for at in itertools.product(*grid.values())]


def _check_set(run_set: RunSet, path: Path) -> None:
    names = [run.name for run in run_set.runs]
    if not any(run.scored for run in run_set.runs) or len(set(names)) < len(names):
        raise ValueError(f"{path}: expected `runs` with distinct names, one at least of them scored; found {names}.")
    if run_set.seeds < 1 or run_set.split not in SPLITS:
        raise ValueError(f"{path}: `seeds` is a count from 1, and `split` is {' or '.join(SPLITS)}.")
    if (run_set.max_samples is not None and run_set.max_samples < 1) or run_set.scoring_dtype not in (None, *DTYPES):
        raise ValueError(f"{path}: `max_samples` is a count from 1, and `scoring_dtype` is {' or '.join(DTYPES)}.")
    if run_set.max_sources is not None and (
        run_set.max_sources < 1 or run_set.max_samples or any(run.model != "grf" for run in run_set.runs)
    ):
        raise ValueError(f"{path}: `max_sources` is a count from 1, for GRF's runs, in place of `max_samples`.")
    for run in run_set.runs:
        if run.once and run.scored:
            raise ValueError(f"{path}: {run.name} has `once`, which is for a stage with `scored: false`.")
        if run.after:
            run_set.partner(run, run.after)
        if run.against and not run_set.partner(run, run.against).scored:
            raise ValueError(f"{path}: {run.name} is compared against {run.against}, which is not scored.")
