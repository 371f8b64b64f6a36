"""NLTK's METEOR (Banerjee and Lavie 2005) on whitespace tokens, with whichever WordNet is installed."""

import io
import os
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..significance import percent

NAMES = ("meteor",)
aggregate = percent  # the mean over items, from 0 to 100
SYSTEM_FOLDERS = ("/usr/share/wordnet", "/usr/share/wordnet-3.0/dict", "/usr/local/WordNet-3.0/dict")


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its score against its best reference, and 1. Raises `FileNotFoundError` without WordNet."""
    from nltk.stem import PorterStemmer
    from nltk.translate.meteor_score import meteor_score

    # NLTK stems and looks up every word again for each reference.
    stemmer = SimpleNamespace(stem=cache(PorterStemmer().stem))
    wordnet = SimpleNamespace(synsets=cache(_wordnet().synsets))
    return np.array(
        [
            [meteor_score([text.split() for text in texts], prediction.split(), stemmer=stemmer, wordnet=wordnet), 1.0]
            for prediction, texts in zip(predictions, references, strict=True)
        ]
    )


def settings() -> str:
    import nltk

    return f"meteor:nltk{nltk.__version__}-wordnet{_wordnet().get_version()}-lowercased"


def _wordnet() -> Any:
    """The folder that `WNSEARCHDIR` (WordNet's own variable) names, else NLTK's copy, else the system's."""
    from nltk.corpus import wordnet

    if named := os.environ.get("WNSEARCHDIR"):
        if not Path(named, "data.noun").is_file():
            raise FileNotFoundError(
                f"METEOR needs WordNet, and WNSEARCHDIR names {named}, which has no data.noun. "
                "Point it at WordNet's dict folder, or unset it."
            )
        return _read_folder(named)
    try:
        wordnet.ensure_loaded()
    except LookupError:
        for folder in SYSTEM_FOLDERS:
            if Path(folder, "data.noun").is_file():
                return _read_folder(folder)
        raise FileNotFoundError(
            "METEOR needs WordNet, and none was found. Run `apt install wordnet-base` or "
            "`python -m nltk.downloader wordnet`, or set WNSEARCHDIR to WordNet's dict folder."
        ) from None
    return wordnet


@lru_cache(maxsize=1)
def _read_folder(folder: str) -> Any:
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    class SynonymReader(WordNetCorpusReader):
        """Does without the two files that Debian's package leaves out. Neither bears on synonyms."""

        def open(self, file: str) -> Any:
            if file == "lexnames":
                return io.StringIO("".join(f"{number} file{number} 0\n" for number in range(45)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            """Skip the mapping to other languages' wordnets, which reads index.sense."""

    folder = str(Path(folder).resolve())
    if folder not in nltk.data.path:
        nltk.data.path.append(folder)  # NLTK reads only from the folders on this list
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return SynonymReader(folder, None)
