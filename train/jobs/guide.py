"""A guide's questions, lessons and validation scores for the training loop."""

import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from datasets import Dataset, DatasetDict, Features, List
from tqdm.auto import tqdm

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.arrow_store import file_folder, store_rows
from hopsense.datasets_scripts.files.features import TEXT
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.questions import read_answered_questions
from hopsense.datasets_scripts.graphs.loading import load_graph
from hopsense.metrics.significance import wilson_interval
from hopsense.modeling.grf import ConceptGraph
from hopsense.modeling.guide import Guide, teaching
from hopsense.modeling.guide.chains.english import fold, split
from hopsense.train.guide import GuideArguments
from hopsense.train.run.rows import limit_rows, train_and_validation
from hopsense.train.run.trainer import Job

logger = logging.getLogger(__name__)

_QUESTIONS_TO_SEE = 480  # 40 steps of 12
_MOST_PASSES = 20


def prepare(args: GuideArguments) -> Job:
    graph = load_graph(args.graph)
    splits, provenance = _load(args, graph)
    questions, validation = limit_rows(*train_and_validation(splits), args)
    guide = Guide.from_pretrained(args.init_from or args.backbone)
    answer = partial(predict, guide=guide, graph=graph)
    worth = teaching.varied(guide, graph, tqdm(questions["question"], "Reading questions", leave=False))
    if len(worth) < len(questions):
        logger.info(f"{len(questions) - len(worth):,} questions repeat a wording with another name, and are left out.")
        questions = questions.select(worth)
    before = score(validation, answer(validation))
    lessons = store_rows(_lessons(guide, graph, questions), Features(lesson=TEXT))  # on disk, since each is large
    student = teaching.Student(guide)
    for text in lessons["lesson"]:
        student.learn_words([json.loads(text)])
    if args.num_train_epochs is None:
        args.num_train_epochs = float(min(max(round(_QUESTIONS_TO_SEE / len(lessons)), 1), _MOST_PASSES))
    logger.info(
        f"Teaching {len(lessons):,} questions, with {len(validation):,} for evaluation. "
        f"Before teaching: hits_at_1 {before['hits_at_1']:.4g}, exact {before['exact']:.4g}."
    )
    collate = partial(_collate, student)
    job = Job(student, guide.tokenizer, lessons, validation, collate, answer, score, asdict(provenance))
    job.knowledge = {name: getattr(graph, name) for name in ("num_concepts", "num_edges", "fingerprint", "credit")}
    job.details = {"questions_without_reading": len(questions) - len(lessons), "scores_before": before}
    job.knowledge_content, job.can_shard = graph.fingerprint, False
    return job


def _collate(student: teaching.Student, rows: list[dict[str, str]]) -> dict[str, Any]:
    return student.collate([json.loads(row["lesson"]) for row in rows])


def _load(args: GuideArguments, graph: ConceptGraph) -> tuple[DatasetDict, Provenance]:
    splits, provenance = DatasetDict(), Provenance()
    if not args.train_file:
        provenance = Provenance(credit="questions worded from the graph", license=graph.license)
        splits["train"] = _store(teaching.practice_questions(graph, args.practice_questions))
        if len(splits["train"]) < 2:
            raise SourceError(f"{args.graph} has too few facts to word questions from. Give --train_file.")
    for name, path in ("train", args.train_file), ("validation", args.validation_file):
        if path:
            splits[name] = _store(read_answered_questions(path), file_folder(path))
            if not len(splits[name]):
                raise SourceError(f"{path}: expected questions below the header, found none.")
            provenance.record(path, name)
    provenance.rows = dict(splits.num_rows)
    return splits, provenance


def _store(pairs: Iterable[tuple[str, list[str]]], folder: Path | None = None) -> Dataset:
    rows = ({"question": question, "answers": answers} for question, answers in pairs)
    return store_rows(rows, Features(question=TEXT, answers=List(TEXT)), folder)


def _lessons(guide: Guide, graph: ConceptGraph, questions: Dataset) -> Iterator[dict[str, str]]:
    unread = []
    for row in tqdm(questions, "Finding readings", leave=False):
        if lesson := teaching.lesson(guide, graph, row["question"], row["answers"]):
            yield {"lesson": json.dumps(lesson)}
        else:
            unread.append(row)
    found = f"{len(unread):,} of the {len(questions):,} training questions have no reading that gives their answers"
    found += "".join(f", such as {row['question']!r:.200} with {row['answers']!r:.200}" for row in unread[:1])
    if len(unread) == len(questions):
        raise SourceError(f"{found}. Check that they are about this graph, and that answers are its names.")
    if unread:
        notify(f"{found}. They are left out.")


def predict(rows: Dataset, guide: Guide, graph: ConceptGraph) -> list[list[str]]:
    return [guide.ask(graph, text)["answers"] for text in tqdm(rows["question"], "Answering", leave=False)]


def score(rows: Dataset, results: list[list[str]]) -> dict[str, Any]:
    """Names compare without case, accents and punctuation. Declining is right only where there is no answer."""
    right = {"hits_at_1": 0, "exact": 0}
    for answers, result in zip(rows["answers"], results, strict=True):
        wanted, found = ([tuple(map(fold, split(name))) or name for name in names] for names in (answers, result))
        right["hits_at_1"] += found[0] in wanted if found else not wanted
        right["exact"] += set(found) == set(wanted)
    intervals = {name: wilson_interval(count, len(rows)) for name, count in right.items()}
    return {name: 100 * count / len(rows) for name, count in right.items()} | {"intervals": intervals}
