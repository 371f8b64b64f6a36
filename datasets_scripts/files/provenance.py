"""What a data set was made from, for run records and cards."""

from dataclasses import dataclass, field
from pathlib import Path

from hopsense.core.notices import notify
from hopsense.core.places import file_sha256
from hopsense.datasets_scripts.files.downloads import Source, fetch

# A note that stops being true once rules are attached.
UNEVEN_RULES = "Train carries no rules, while validation and test carry the authors'. Attach one source's to all three."


@dataclass
class Provenance:
    """Holds file names and never local paths, since it is published with checkpoints and data sets."""

    task: str | None = None
    license: str = ""
    credit: str = ""
    files: dict[str, str] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    subsets: dict[str, dict[str, int]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def fetch(self, source: Source) -> Path:
        """Get a publisher's file, and record it."""
        path = fetch(source)
        self.record(path)
        return path

    def record(self, path: str | Path, split: str = "") -> None:
        name, digest = Path(path).name, file_sha256(path)
        self.files[name if self.files.get(name, digest) == digest else f"{split}/{name}"] = digest

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def announce(self) -> None:
        for note in self.notes:
            notify(f"{self.task}: {note}")
        for split, size in self.subsets.items():
            notify(
                f"{self.task}: the {split} split has {size['rows']:,} of the official {size['official']:,} rows. "
                "Results that use it are not comparable with published ones."
            )
