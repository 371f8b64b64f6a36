"""YAML recipes: files of flags, each of which may extend another."""

from pathlib import Path
from typing import Any

import yaml

from hopsense.core.errors import suggest

RECIPES = Path(__file__).parent.parent / "recipes"


def shipped_recipes() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.yaml"))


def read_recipe(name: str, children: tuple[Path, ...] = ()) -> dict[Path, dict[str, Any]]:
    """What a recipe says, after what the recipes that it `extends` say, by file."""
    beside = children[-1].parent if children else Path()
    places = (beside / name, beside / f"{name}.yaml", RECIPES / name, RECIPES / f"{name}.yaml")
    path = next((place.resolve() for place in places if place.is_file()), None)
    if path is None:
        raise FileNotFoundError(f"There is no recipe {name}.{suggest(name, shipped_recipes())} --help lists ours.")
    if path in children:
        raise ValueError(f"{path} extends itself.")
    written = read_yaml(path)
    if not isinstance(written, dict):
        raise ValueError(f"{path}: expected lines of `setting: value`.")
    parents = read_recipe(str(written.pop("extends")), (*children, path)) if "extends" in written else {}
    return parents | {path: written}


class _Loader(yaml.SafeLoader):
    """PyYAML would keep the last of two equal keys, without a word."""

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return yaml.load(file, _Loader) or {}
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
