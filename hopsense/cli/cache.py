"""`hopsense cache`: list and clear what hopsense keeps between runs."""

from pathlib import Path
from typing import Annotated

import typer

from hopsense.core.errors import RequestError
from hopsense.core.places import cache_dir
from hopsense.core.text import mask_passwords, one_line
from hopsense.core.writes import remove

app = typer.Typer(help="List or clear the cache of built graphs, data sets and downloads.")

# `HOPSENSE_CACHE` may name a folder that holds other things too, so only these names are ever touched.
_HASH = "[0-9a-f]" * 16 + "*"
_PARTS = {
    "graphs": [f"graphs/{_HASH}", "graphs/starter.safetensors", "graphs/.*.partial"],
    "datasets": [f"datasets/{_HASH}", "datasets/.partial-*", f"locks/{_HASH}", "starter/*"],
    "rules": ["rules-v*.sqlite*", "rules/rules-v*.sqlite*"],
    "downloads": [f"downloads/{_HASH}", f"unpacked/{_HASH}", "spacy/en_core_web_sm"],
}


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        list_entries()


@app.command("list")
def list_entries() -> None:
    """Print each entry with its size, and each graph with its source."""
    from hopsense.datasets_scripts.graphs.loading import source_of

    print(f"The cache is {cache_dir()}. `hopsense cache clear` empties it.")
    for part in _PARTS:
        for entry in _entries(part):
            if entry.suffix not in (".lock", ".source") and (size := _size(entry)):
                name = (part == "graphs" and source_of(entry)) or entry.relative_to(cache_dir())
                print(one_line(mask_passwords(f"{part:10} {size / 1e6:9,.2f} MB  {name}")))


@app.command()
def clear(parts: Annotated[list[str] | None, typer.Argument(help=f"Some of {', '.join(_PARTS)}.")] = None) -> None:
    """Delete the cache, or some parts of it. Whatever is needed again is built or downloaded again."""
    if unknown := set(parts or ()) - _PARTS.keys():
        raise RequestError(f"The cache has no part {min(unknown)!r}. Expected some of {', '.join(_PARTS)}.")
    entries = [entry for part in parts or _PARTS for entry in _entries(part)]
    size = sum(map(_size, entries))
    for entry in entries:
        remove(entry)
    if left := [entry for entry in entries if entry.exists()]:
        raise PermissionError(f"Could not delete {left[0]}. Check that it is yours, and that no program has it open.")
    print(f"Deleted {size / 1e6:,.2f} MB from {cache_dir()}.")


def _entries(part: str) -> list[Path]:
    return sorted(entry for pattern in _PARTS[part] for entry in cache_dir().glob(pattern))


def _size(entry: Path) -> int:
    return sum(file.stat().st_size for file in (entry, *entry.rglob("*")) if file.is_file())
