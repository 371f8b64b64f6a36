"""How each task's sentences are laid out for the context encoder (the paper's Tables 2 and 5)."""

from dataclasses import dataclass


@dataclass(frozen=True)
class InputFormat:
    """`options` holds one layout for each choice: field names, with a bar where the tokenizer's separator goes."""

    columns: tuple[str, ...]
    options: tuple[str, ...]
    optional: tuple[str, ...] = ()

    @property
    def multiple_choice(self) -> bool:
        return len(self.options) > 1

    def segments(self, option: int) -> list[list[str]]:
        return [segment.split() for segment in self.options[option].split("|")]

    @property
    def readers(self) -> dict[str, int]:
        """For each field in use, who reads its rules: 0 for every option, else the one option's number, from 1."""
        readers = {}
        for column in self.columns:
            options = [number for number, layout in enumerate(self.options, 1) if column in layout.split()]
            if options:
                readers[column] = 0 if len(options) == len(self.options) else options[0]
        return readers

    @property
    def fields(self) -> list[str]:
        """The fields that an input must have."""
        return [field for field in self.readers if field not in self.optional]


_CIP = ("s1", "s2", "s3", "counterfactual")
INPUT_FORMATS = {
    "anli": InputFormat(("obs1", "obs2", "hyp1", "hyp2"), ("obs1 hyp1 | obs2", "obs1 hyp2 | obs2")),
    "cip": InputFormat(_CIP, ("s1 s2 s3 | s1 counterfactual s3",)),
    "cip-one-ending": InputFormat(_CIP, ("s1 s2 s3 | s1 counterfactual",)),
    "cip-no-ending": InputFormat(_CIP, ("s1 s2 | s1 counterfactual",)),
    "cip-no-original": InputFormat(_CIP, ("s1 | counterfactual | s3",)),
    "text-pair": InputFormat(("text", "text_pair"), ("text | text_pair",)),
    "text": InputFormat(("text", "text_pair"), ("text | text_pair",), optional=("text_pair",)),
}
