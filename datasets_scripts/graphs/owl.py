"""What OWL and RDFS say about a file's own resources and predicates, applied to its statements."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from hopsense.core.errors import LimitError
from hopsense.datasets_scripts.graphs.rdf_statements import OWL, RDF, RDFS, Statements, last_segment, reach

MAX_IMPLIED = 5_000_000

Pair = tuple[int, int]


def apply_owl(statements: Statements) -> None:
    """Merge the resources that are the same, and add the statements that the vocabulary implies."""
    iris = list(statements.resources)

    def links(iri: str) -> set[Pair]:
        return {pair for pair in _pairs(statements, iri) if pair[1] >= 0}

    def declared(kind: str) -> list[int]:
        term = statements.resources.get(OWL + kind)
        return [] if term is None else [subject for subject, other in links(f"{RDF}type") if other == term]

    same = _both_ways(links(f"{OWL}sameAs"))
    same_predicates = {pair for pair in same if any(iris[term] in statements.pairs for term in pair)}
    wider = links(f"{RDFS}subPropertyOf") | _both_ways(links(f"{OWL}equivalentProperty")) | same_predicates
    inverse = _both_ways(links(f"{OWL}inverseOf")) | {(term, term) for term in declared("SymmetricProperty")}
    rules = [(iris[a], iris[b], step) for step, pairs in ((1, wider), (-1, inverse)) for a, b in sorted(pairs)]
    rules = [rule for rule in rules if not rule[1].startswith(("_:", f"{OWL}top"))]
    transitive = [iris[term] for term in declared("TransitiveProperty")]
    _merge(statements, same - same_predicates, iris)

    known = {iri: set(_pairs(statements, iri)) for iri in {*transitive, *(iri for rule in rules for iri in rule[:2])}}
    start, size = sum(map(len, known.values())), -1
    while size < (size := sum(map(len, known.values()))):
        for source, target, step in rules:
            known[target] |= {(a, b) if step > 0 else (b, a) for a, b in known[source] if step > 0 or b >= 0}
        for iri in transitive:
            neighbours = _neighbours(known[iri])
            for term in neighbours:
                known[iri].update((term, other) for other in reach(neighbours, [term]) - {term})
                if len(known[iri]) > start + MAX_IMPLIED:
                    raise LimitError(f"{iri} implies more than the limit of {MAX_IMPLIED:,} facts, being transitive.")
    statements.pairs |= {iri: array("i", chain.from_iterable(sorted(own))) for iri, own in known.items() if own}


def _merge(statements: Statements, same: set[Pair], iris: list[str]) -> None:
    """Resources that are the same become the one with the plainest IRI, and the other IRIs give it aliases."""
    neighbours, chosen = _neighbours(same), dict[int, int]()
    statements.pairs.pop(f"{OWL}sameAs", None)
    for term in sorted(neighbours, key=lambda x: (iris[x][0] == "_", not last_segment(iris[x]).isalpha(), iris[x])):
        for other in set() if term in chosen else reach(neighbours, [term]):
            chosen[other] = term
            if other != term and not iris[other].startswith("_:"):
                alias = statements.literal(last_segment(iris[other]).replace("_", " "), "")
                statements.pairs["altLabel"].extend((term, alias))
    for iri, terms in statements.pairs.items() if chosen else ():
        statements.pairs[iri] = array("i", (chosen.get(term, term) for term in terms))


def _pairs(statements: Statements, iri: str) -> Iterable[Pair]:
    terms = statements.pairs.get(iri, ())
    return zip(terms[::2], terms[1::2], strict=True)


def _both_ways(pairs: set[Pair]) -> set[Pair]:
    return pairs | {(b, a) for a, b in pairs}


def _neighbours(pairs: set[Pair]) -> dict[int, set[int]]:
    neighbours = defaultdict(set)
    for a, b in pairs:
        neighbours[a].add(b)
    return neighbours
