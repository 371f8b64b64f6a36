"""Story ending generation (SEG): four sentences of a ROCStories story in, the fifth out."""

import re
from itertools import zip_longest

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.sources import NO_LICENSE
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split

_URL = "https://raw.githubusercontent.com/JianGuanTHU/StoryEndGen/bc7e7be18ab1b4adce735eb88a17cf7840bd411f/data"
FILES = {
    name: Source(f"rocstories/{name}", f"{_URL}/{name}", NO_LICENSE, sha256)
    for name, sha256 in {
        "train.post": None,
        "train.response": None,
        "val.post": "796c8cd7a39239d7b554b84d3a1f89ba69dc78b14ca5fd2547e581358e47c2ac",
        "val.response": "56b3e46a1ff81d9645cddfc94f75a7c6d9db6c9ff58b6b47de881ff9c291736d",
        "test.post": "8d7e4d76dbf1cd9084fc08ef87d9504fa1aa66ad84143935f12b9fcf57c70846",
        "test.response": "380de11a84b130b449fe1f85eb1ce786115f38143a5060fdd4fcfd79302f9b6d",
    }.items()
}


def read(split: str, provenance: Provenance) -> Rows:
    stem = "val" if split == "validation" else split
    starts, endings = provenance.fetch(FILES[f"{stem}.post"]), provenance.fetch(FILES[f"{stem}.response"])
    for (number, start), (_, ending) in zip_longest(read_lines(starts), read_lines(endings), fillvalue=(0, "")):
        if bool(start.strip()) != bool(ending.strip()):
            raise SourceError(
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


TASK = Task(
    title="Story ending generation",
    kind="generation",
    credit="ROCStories, Mostafazadeh et al. 2016; split by Guan et al. 2019",
    license=NO_LICENSE,
    sources=tuple(FILES.values()),
    read=each_split(read),
    sizes={"train": 90_000, "validation": 4_081, "test": 4_081},
    metric="bleu2",
    input_fields=("Sentence 1", "Sentence 2", "Sentence 3", "Sentence 4"),
    protocol="seg",
    hub_id="ROCStories",
    question="Give four sentences of a story, and the model writes its ending.",
    examples=(
        ("Ivo wanted to learn the guitar.", "He bought an old one.", "He practised every night.", "A band heard him."),
        ("Pia went camping.", "She put up her tent.", "At night a storm came.", "Water ran under the door."),
    ),
)
