"""What OWL and RDFS say about a file's own resources and predicates, applied to its statements."""

from hopsense.core.errors import LimitError
from hopsense.datasets_scripts.graphs import rdf_statements as rdf
from hopsense.datasets_scripts.graphs.rdf_statements import OWL, RDF, RDFS, Statements, both_ways, links

MAX_IMPLIED = 5_000_000


def apply_owl(statements: Statements) -> None:
    """Merge the resources that are the same, and add the statements that the vocabulary implies."""
    same, typed = both_ways(links(statements, f"{OWL}sameAs")), links(statements, f"{RDF}type")
    same_predicates = {pair for pair in same if not statements.keys().isdisjoint(pair)}
    wider = links(statements, f"{RDFS}subPropertyOf") | both_ways(links(statements, f"{OWL}equivalentProperty"))
    inverse = both_ways(links(statements, f"{OWL}inverseOf"))
    inverse |= {(iri, iri) for iri, kind in typed if kind == f"{OWL}SymmetricProperty"}
    transitive = [iri for iri, kind in typed if kind == f"{OWL}TransitiveProperty"]
    rules = [(*pair, False) for pair in wider | same_predicates] + [(*pair, True) for pair in inverse]
    _merge(statements, same - same_predicates)

    start, size = sum(map(len, statements.values())), -1
    while size < (size := sum(map(len, statements.values()))):
        for source, target, is_inverse in rules:
            pairs = {(b, a) for a, b in links(statements, source)} if is_inverse else statements.get(source)
            if pairs and not target.startswith(("_:", f"{OWL}top")):
                statements.setdefault(target, set()).update(pairs)
        for iri in statements.keys() & transitive:
            neighbours = rdf.by_subject(statements[iri])
            for term in neighbours:
                statements[iri].update((term, other) for other in rdf.reach(neighbours, [term]) - {term})
                if len(statements[iri]) > start + MAX_IMPLIED:
                    raise LimitError(f"{iri} implies more than the limit of {MAX_IMPLIED:,} facts, being transitive.")


def _merge(statements: Statements, same: set[tuple[str, str]]) -> None:
    """Resources that are the same become the one with the plainest IRI, and the other IRIs give it aliases."""
    neighbours, chosen = rdf.by_subject(same), dict[str, str]()
    statements.pop(f"{OWL}sameAs", None)
    for term in sorted(neighbours, key=lambda iri: (rdf.is_blank(iri), not rdf.last_segment(iri).isalpha(), iri)):
        for other in () if term in chosen else rdf.reach(neighbours, [term]):
            chosen[other] = term
            if other != term and not rdf.is_blank(other):
                alias = rdf.Literal(rdf.last_segment(other).replace("_", " "))
                statements.setdefault("altLabel", set()).add((term, alias))
    for iri, pairs in statements.items() if chosen else ():
        statements[iri] = {(chosen.get(a, a), chosen.get(b, b)) for a, b in pairs}
