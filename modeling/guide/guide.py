"""The guide: it reads a question with the planner, the search of a graph, or both, and answers or declines."""

import copy
import gc
import json
import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from transformers.utils import cached_file

from hopsense.core.errors import RequestError, StoredFormatError
from hopsense.core.versions import check_version
from hopsense.core.writes import follow_umask
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.guide import tabular, trust
from hopsense.modeling.guide.candidates import attempt
from hopsense.modeling.guide.chains.answer import best_facts, write_answer
from hopsense.modeling.guide.chains.doubts import qualifier
from hopsense.modeling.guide.chains.grounding import Grounding
from hopsense.modeling.guide.chains.index import GraphIndex
from hopsense.modeling.guide.chains.names import Mention, NameIndex
from hopsense.modeling.guide.chains.question import Question
from hopsense.modeling.guide.chains.readings import Runner, as_sentence
from hopsense.modeling.guide.chains.schema import Schema as GraphSchema
from hopsense.modeling.guide.chains.search import Candidate, Reach, Search
from hopsense.modeling.guide.planner import Planner
from hopsense.modeling.guide.querying import Schema, run_query, schema_of
from hopsense.modeling.guide.result import UNSURE, Answer, Table, declined, summary
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, Vectors, load_encoder
from hopsense.modeling.tables.database import MOST_ROWS, Database
from hopsense.modeling.tables.of_a_graph import tables_of_graph

FORMAT_VERSION = 1
SETTINGS_FILE, WORDS_FILE = "guide.json", "words.safetensors"
UNTAUGHT, TAUGHT = Reach(beam=12, margin=6.0), Reach(beam=16, margin=12.0)
_RERANKED = {UNTAUGHT: 12, TAUGHT: 32}
_ABOUT_AS_GOOD = 1.0
_GRAPHS_KEPT = 4
_SURE = 0.9
_NO_PLANNER = f"This guide is not built on {SENTENCE_ENCODER}, so it can only look facts up, and not add or group them"

Source = Database | ConceptGraph


class Ranking(NamedTuple):
    grounding: Grounding
    names: list[Mention]
    candidates: list[Candidate]
    run: Runner


class Guide:
    """Answers questions from a database or a graph. Every answer is the result of a reading that was run on it.

    Args:
        encoder, tokenizer: A sentence encoder, which compares whole questions with readings. Teaching tunes it.
        word_encoder: The same before any teaching, which compares single words with the names of relations.
        weights: What each kind of evidence for a reading is worth.
        familiar: The words of the questions that it was taught.

    Example:
        >>> graph = ConceptGraph.from_triples([("Emma", "author", "Jane Austen")])
        >>> result = Guide.from_pretrained().ask(graph, "Who is the author of Emma?")
    """

    def __init__(
        self,
        encoder: Any,
        tokenizer: Any,
        word_encoder: Any = None,
        weights: Mapping[str, float] | None = None,
        familiar: Iterable[str] = (),
    ) -> None:
        self.tokenizer, self.familiar = tokenizer, frozenset(familiar)
        self.weights: dict[str, float] = json.loads(
            Path(__file__).with_name("chains").joinpath("weights.json").read_bytes()
        )
        self.weights |= weights or {}
        self.sentences = Vectors(encoder.eval(), tokenizer)
        self.words = self.sentences if word_encoder is None else Vectors(word_encoder.eval(), tokenizer)
        self._graphs: OrderedDict[str, _Prepared] = OrderedDict()
        self._lock = threading.Lock()

    @classmethod
    def from_pretrained(cls, name: str | Path = SENTENCE_ENCODER, **hub_options: Any) -> Self:
        """Load a taught guide, or any sentence encoder as an untaught one, from a folder or a Hub id."""
        if (Path(name).is_absolute() or Path(name).exists()) and not Path(name, "config.json").is_file():
            raise FileNotFoundError(f"There is no guide at {name}. `hopsense train guide` writes one.")
        stored = cached_file(name, SETTINGS_FILE, _raise_exceptions_for_missing_entries=False, **hub_options)
        try:
            settings = json.loads(Path(stored).read_bytes()) if stored else {"format_version": FORMAT_VERSION}
            check_version(settings.pop("format_version"), FORMAT_VERSION, name)
            encoder, tokenizer = load_encoder(name, **hub_options)
            word_encoder = None
            if stored:
                word_encoder = copy.deepcopy(encoder)
                word_encoder.load_state_dict(load_file(cached_file(name, WORDS_FILE, **hub_options)), strict=False)
        except (SafetensorError, json.JSONDecodeError, KeyError) as error:
            raise StoredFormatError(f"The guide in {name} is damaged or cut short ({error}). Copy it again.") from error
        return cls(encoder, tokenizer, word_encoder, **settings)

    def save_pretrained(self, folder: str | Path) -> None:
        """Save the encoder, the settings, and the untaught values of the weights that teaching changed."""
        self.sentences.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        taught, before = self.sentences.model.state_dict(), self.words.model.state_dict()
        changed = {
            name: value.contiguous() for name, value in before.items() if not value.equal(taught[name].to(value))
        }
        Path(folder, WORDS_FILE).write_bytes(save(changed))
        settings = {"format_version": FORMAT_VERSION, "weights": self.weights, "familiar": sorted(self.familiar)}
        Path(folder, SETTINGS_FILE).write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")
        follow_umask(*Path(folder).glob("model*.safetensors"))

    @cached_property
    def planner(self) -> Planner | None:
        """The planner that ships is a change to the default encoder, so a guide on another encoder has none."""
        return Planner.on(self.words.model, self.tokenizer)

    def ask(self, source: Source, question: str, top: int = 3) -> Answer:
        """Answer a question from a database or a graph.

        Args:
            source: The knowledge, such as `open_source` or `load_graph` gives.
            question: One question, in English.
            top: How many runner-up readings to return.

        Returns:
            The `answers` with their `facts`. If `answers` is empty, `reason` says why the question was declined.
        """
        if not isinstance(question, str):
            raise RequestError(f"A question is a text; got {question!r:.80}.")
        if self.planner and (database := self.tables(source)):
            with database.lock:
                result = self._from_tables(source, database, question, top)
                is_in_doubt = not result["answers"] or result["notes"]  # The question may hold a name that is new.
                if is_in_doubt and database.refresh_names():
                    result = self._from_tables(source, database, question, top)
        else:
            result = self.search(self._graph(source), question, top)
            if result["answers"] and result["score"] < trust.LEAST_ALONE and not self.weights["sentence"]:
                readings = [summary(result), *result["readings"]][:top]
                result = declined(question, UNSURE) | {"readings": readings}
        is_limited = not self.planner and isinstance(source, Database)
        return result | {"notices": [*source.notices, *[_NO_PLANNER] * is_limited]}

    def _from_tables(self, source: Source, database: Database, question: str, top: int) -> Answer:
        """A graph is searched too. A small database is read as one, which is slow, only if the planner is unsure."""
        assert self.planner is not None
        tried, searched = attempt(self.planner, database, question), None
        weighed = tabular.weigh(tried, None)
        is_sure = weighed and weighed[0][0] >= _SURE and not self.familiar
        if graph := (None if is_sure else source.as_graph()) if isinstance(source, Database) else source:
            searched = self.search(graph, question, top)
            # A taught guide's score is a share, and the trust would take one near 1 for a certainty.
            capped: Answer = searched | {"score": min(searched["score"], _SURE)}
            weighed = tabular.weigh(tried, capped if self.weights["sentence"] else searched)
        result = tabular.write_answer(question, tried, weighed, searched, database, top)
        is_beyond_teaching = result["answers"] and (result["operation"] != "list" or len(result["columns"]) > 1)
        return searched if self.familiar and searched and searched["answers"] and not is_beyond_teaching else result

    def facts(self, source: Source, question: str, k: int = 20) -> list[str]:
        """The `k` facts that bear most on a question, a line each, for the prompt of a larger model.

        They come from the best readings in turn, even where `ask` would decline.
        """
        if k < 1:
            raise RequestError(f"k must be at least 1, not {k}.")
        facts: list[Any] = []
        if self.planner and (database := self.tables(source)):
            database.refresh_names()
            facts = tabular.best_facts(attempt(self.planner, database, question), database, k)
        if len(facts) < k and not (self.planner and isinstance(source, Database)):
            _, names, candidates, run = self.rank(self._graph(source), question)
            facts += map(tuple, best_facts(candidates, names, run, k))
        return [" | ".join(" ".join(part.split()) for part in fact) for fact in list(dict.fromkeys(facts))[:k]]

    def query(self, source: Source, sql: str, limit: int = MOST_ROWS) -> Table:
        """Run one SELECT, which can read only the tables and columns that `schema` lists.

        Args:
            source: The knowledge, such as `open_source` gives.
            sql: The query, in the source's dialect.
            limit: The most rows to return.

        Raises:
            RequestError: The query is not one plain SELECT, or the database refused it.
            LimitError: The query took too long.
        """
        return run_query(self._queried(source), sql, limit, source.notices)

    def schema(self, source: Source) -> Schema:
        """The tables and columns that `query` can read, with their types, keys and links."""
        return schema_of(self._queried(source), source.notices)

    def tables(self, source: Source) -> Database | None:
        """A database as it now is, or the tables of a graph that has kinds."""
        if isinstance(source, Database):
            source.update()
            return source
        return self._prepared(source).tables

    def _queried(self, source: Source) -> Database:
        if (database := self.tables(source)) is None:
            raise RequestError("This graph has no kinds, so it has no tables to query. Use `ask` or `facts`.")
        return database

    def _graph(self, source: Source) -> ConceptGraph:
        if isinstance(source, Database):
            source.update()
        if (graph := source.as_graph() if isinstance(source, Database) else source) is None:
            raise RequestError(f"This source needs a guide that is built on {SENTENCE_ENCODER}, as the default one is.")
        return graph

    def search(self, graph: ConceptGraph, question: str, top: int) -> Answer:
        """The answer of the search alone. A qualifier that the graph lacks is harmless if there is only one answer."""
        ranking = self.rank(graph, question)
        result, _ = write_answer(question, *ranking, top)
        if not result["answers"] and (word := qualifier(ranking.grounding, ranking.names)):
            plain, _ = write_answer(question, *self.rank(graph, question.replace(word, "", 1)), top)
            if len(plain["answers"]) == 1 and plain["operation"] == "list":
                return {**plain, "notes": [*plain["notes"], f"The graph says nothing about “{word}”."]}
        return result

    def rank(self, graph: ConceptGraph, text: str, reach: Reach | None = None) -> Ranking:
        ranking = self.propose(graph, text, reach)
        candidates = ranking.candidates
        if candidates and self.weights["sentence"]:
            asked, read = (self.sentences(texts) for texts in sentences_of(ranking))
            bonuses = (asked * read).sum(1).tolist()
            candidates = [
                each._replace(
                    score=each.score + self.weights["sentence"] * bonus, features=(*each.features, ("sentence", bonus))
                )
                for each, bonus in zip(candidates, bonuses, strict=True)
            ]
        ranked = sorted(candidates, key=lambda each: -each.score)
        return ranking._replace(candidates=_fullest_first(ranked, ranking.grounding.question))

    def propose(self, graph: ConceptGraph, text: str, reach: Reach | None = None) -> Ranking:
        """The readings that the words allow, before the whole question is compared with each."""
        reach = reach or (TAUGHT if self.familiar else UNTAUGHT)
        grounding, names = self.read(graph, text)
        candidates = Search(grounding, names, reach).candidates()[: _RERANKED[reach]]
        return Ranking(grounding, names, candidates, Runner(grounding.schema.index))

    def read(self, graph: ConceptGraph, text: str) -> tuple[Grounding, list[Mention]]:
        """What a question's words may mean in a graph, and the names that it may hold."""
        schema, name_index = self._prepared(graph).indexes
        grounding = Grounding(Question(text), schema, self.weights, self.familiar)
        return grounding, name_index.find(grounding.question, grounding.question.content & ~grounding.unexplained)

    def forget(self, graph: ConceptGraph) -> None:
        """Free what was worked out about a graph, and with it the graph."""
        with self._lock:
            self._graphs.pop(graph.fingerprint, None)
        gc.collect()  # The index remembers its own methods' results, so it refers to itself.

    def _prepared(self, graph: ConceptGraph) -> "_Prepared":
        if not hasattr(graph, "fingerprint"):
            raise RequestError(f"Expected what `open_source` or `load_graph` gives; got {type(graph).__name__}.")
        with self._lock:
            prepared = self._graphs.setdefault(graph.fingerprint, _Prepared(graph, self.words))
            self._graphs.move_to_end(graph.fingerprint)
            if len(self._graphs) > _GRAPHS_KEPT:
                self._graphs.popitem(last=False)
        return prepared


@dataclass
class _Prepared:
    """What is worked out about a graph when it is first needed."""

    graph: ConceptGraph
    words: Vectors

    @property
    def indexes(self) -> tuple[GraphSchema, NameIndex]:
        if "_indexes" not in vars(self):  # `cached_property` would hold up the questions to every other graph.
            self._indexes = GraphSchema(index := GraphIndex(self.graph), self.words), NameIndex(index)
        return self._indexes

    @property
    def tables(self) -> Database | None:
        if "_tables" not in vars(self):
            self._tables = tables_of_graph(self.graph)
        return self._tables


def _fullest_first(ranked: list[Candidate], question: Question) -> list[Candidate]:
    """A reading that passes over a name would be declined, so one that is about as good and uses it goes ahead."""
    if not ranked:
        return ranked
    best = ranked[0]
    passed_over = (question.capitals | question.unknown) & question.content & ~best.spent & ~best.guessed
    for place, other in enumerate(ranked):
        names = sum(name.mask for name in other.reading.names)
        if other.score > best.score - _ABOUT_AS_GOOD and names & passed_over and not best.spent & ~other.spent:
            return [other._replace(score=best.score + _ABOUT_AS_GOOD), *ranked[:place], *ranked[place + 1 :]]
    return ranked


def sentences_of(ranking: Ranking) -> tuple[list[str], list[str]]:
    """For each candidate, the question and the reading, both with an X for each of its names."""
    question, schema = ranking.grounding.question, ranking.grounding.schema
    masks = [sum(name.mask for name in each.reading.names) for each in ranking.candidates]
    asked = {mask: question.masked(mask) for mask in set(masks)}
    return [asked[mask] for mask in masks], [as_sentence(each.reading, schema) for each in ranking.candidates]
