"""Story ending generation (SEG): four sentences of a ROCStories story in, the fifth out."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.text import read_lines


def read_seg(split: str, provenance: Provenance) -> Iterator[dict[str, Any]]:
    starts, endings = provenance.fetch(sources.STORY_STARTS[split]), provenance.fetch(sources.STORY_ENDINGS[split])
    for (number, start), (_, ending) in zip_longest(read_lines(starts), read_lines(endings), fillvalue=(0, "")):
        if bool(start.strip()) != bool(ending.strip()):
            raise ValueError(
                f"{starts} and {endings} must hold a story and its ending on each line, but "
                f"{f'line {number} has only one' if number else 'the first is shorter'}. Get both files again."
            )
        if start.strip():
            sentences = [join_punctuation(sentence) for sentence in start.split("\t") if sentence.strip()]
            yield {"id": f"{split}-{number - 1}", "source": sentences, "references": [join_punctuation(ending)]}


def join_punctuation(text: str) -> str:
    """Undo the publisher's space before each mark: `He paid $20 ,000 , " cash . "` is `He paid $20,000, "cash."`."""
    text = re.sub(r'"\s*([^"]*?)\s*"', r'"\1"', " ".join(text.split()))
    if text.count('"') % 2:  # a quotation that runs over several sentences
        text = re.sub(r'^" | "$', '"', text)
    text = re.sub(r" ([,;](?=[A-Za-z])|[.!?](?=[A-Z][a-z]))", r"\1 ", text)
    return re.sub(r" (?=[.,!?:;%)])|(?<=\() ", "", text)
