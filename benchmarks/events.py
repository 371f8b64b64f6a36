"""The event parser against PropBank's roles on the English Web Treebank (Universal Propositions, Akbik et al. 2015).

    python benchmarks/events.py en_ewt-up-dev.conllu.gz

The parser reads raw text. A predicate is right when it ends at the gold word's last character, and an ARG0 when both
its predicate and its head word do. Gold predicates are the verbs and copulas that have a roleset; auxiliaries, nouns
and adjectives with one are not verbal events.
"""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hopsense.modeling.mhka.events import EventParser, find_frames

Roles = dict[str, set[tuple[int, ...]]]


def gold_sentences(path: Path) -> Iterator[tuple[int, str, Roles]]:
    """The document's number, the text and the roles of each labelled sentence."""
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    document = 0
    for block in content.decode().strip().split("\n\n"):
        document += "# newdoc" in block
        if "# propbank = no-up" in block:
            continue
        text = re.findall(r"^# text = (.*)", block, flags=re.MULTILINE)[0]
        words = [line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)]
        ends = [0]
        for word in words:
            ends.append(text.index(word[1], ends[-1]) + len(word[1]))
        roles: Roles = {"predicates": set(), "ARG0 heads": set()}
        predicates = [word for word in words if len(word) > 10 and word[10] not in ("_", "")]
        for column, predicate in enumerate(predicates, 11):
            if predicate[3] == "VERB" or (predicate[3] == "AUX" and not predicate[7].startswith("aux")):
                end = ends[int(predicate[0])]
                roles["predicates"].add((end,))
                roles["ARG0 heads"] |= {(end, ends[int(word[0])]) for word in words if word[column] == "ARG0"}
        yield document, text, roles


def measure(path: Path, parity: int | None = None) -> dict[str, dict[str, float]]:
    """Precision, recall and F1 in percent, over all documents or the even (0) or odd (1) ones."""
    sentences = [(text, roles) for number, text, roles in gold_sentences(path) if parity in (None, number % 2)]
    counts: dict[str, Counter[str]] = {"predicates": Counter(), "ARG0 heads": Counter()}
    for doc, (_, gold) in zip(EventParser.from_spacy().nlp.pipe(text for text, _ in sentences), sentences, strict=True):
        frames = list(find_frames(doc))
        found: Roles = {
            "predicates": {(verb.idx + len(verb),) for verb, _, _ in frames},
            "ARG0 heads": {(verb.idx + len(verb), who.idx + len(who)) for verb, who, _ in frames if who is not None},
        }
        for role, count in counts.items():
            count.update(gold=len(gold[role]), found=len(found[role]), right=len(gold[role] & found[role]))
    return {
        role: {
            "gold": count["gold"],
            "precision": 100 * count["right"] / count["found"],
            "recall": 100 * count["right"] / count["gold"],
            "F1": 200 * count["right"] / (count["gold"] + count["found"]),
        }
        for role, count in counts.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("conllu", type=Path)
    parser.add_argument("--parity", type=int, choices=(0, 1), help="only the even or the odd documents")
    args = parser.parse_args()
    print("| role | gold | precision | recall | F1 |\n|---|---|---|---|---|")
    for role, scores in measure(args.conllu, args.parity).items():
        print("| {} | {gold:,} | {precision:.1f} | {recall:.1f} | {F1:.1f} |".format(role, **scores))


if __name__ == "__main__":
    main()
