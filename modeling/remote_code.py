"""A checkpoint's own code: the files of this package that its model imports, side by side in one folder.

transformers can load only such a flat folder. Code that travels must therefore import our modules as
`from hopsense.folder.module import name` or `from .module import name`, and no two of them may share a name.
"""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_OUR_IMPORT = re.compile(r"^( *from )(hopsense\b[\w.]*|\.\w+)(?= import )", re.MULTILINE)


def flat_code(entry: str | Path) -> dict[str, str]:
    """The text of `entry` and of all that it imports from us, by file name, with every such import made relative."""
    paths, texts = [Path(entry)], {}
    for path in paths:  # The list grows as it is read.
        if path.name in texts or path.name == "__init__.py":
            raise ImportError(f"{path} cannot travel with {paths[0].name}: it is a package, or its name is taken.")
        text = path.read_text(encoding="utf-8")
        texts[path.name] = _OUR_IMPORT.sub(lambda found: f"{found[1]}.{found[2].rpartition('.')[2]}", text)
        imported = {_file_of(module, path) for _, module in _OUR_IMPORT.findall(text)}
        paths += sorted(imported.difference(paths))
    return texts


def save_code(entry: str | Path, folder: str | Path) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in flat_code(entry).items():
        Path(folder, name).write_text(text, encoding="utf-8")


def _file_of(module: str, importer: Path) -> Path:
    if module.startswith("."):
        return importer.with_name(f"{module[1:]}.py")
    spec: Any = find_spec(module)
    return Path(spec.origin)
