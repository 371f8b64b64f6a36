"""The fast path against the paper's equations, written out a node, an edge and a position at a time."""

import pytest
import torch
from tiny_grf import BACKBONES, PAPER, SOURCES, TARGETS, build, tokenizer

from hopsense import ConceptGraph, GRFConfig, GRFProcessor
from hopsense.modeling.grf.reasoning import propagate

VARIANTS = {
    "default": {},
    "paper": PAPER,
    "equation 8": PAPER | {"propagation": "outward"},
    "mean": {"aggregator": "mean"},
    "mean outward": {"aggregator": "mean", "propagation": "outward"},
    "no encoder": {"num_graph_layers": 0},
    "no flow": {"use_flow": False},
    "three hops": {"hops": 3},
    "concept loss": {"concept_loss_weight": 0.7, "gate_loss_weight": 0.0},
    "paper with concept loss": PAPER | {"concept_loss_weight": 0.7},
}


def rms(vector):
    return vector / (vector.pow(2).mean() + 1e-6).sqrt()


def encode(model, concepts, hops, edges):
    config, encoder = model.config, model.graph_encoder
    table = model.get_input_embeddings().weight
    nodes = [(table if config.tune_concept_embeddings else table.detach())[list(ids)].mean(0) for ids in concepts]
    if config.graph_width:
        nodes = [encoder.project(rms(node)) for node in nodes]
    if config.hop_embeddings:
        nodes = [node + encoder.hop_embeddings.weight[hop] for node, hop in zip(nodes, hops, strict=True)]
    copy = 2 * len(config.relations) if config.hop_embeddings else 0
    relations = [encoder.relation_embeddings.weight[r + copy * hops[u]] for u, r, _ in edges]
    for layer in encoder.layers:
        updated = []
        for node, state in enumerate(nodes):
            around = [(u, e) for e, (u, _, v) in enumerate(edges) if v == node]
            around += [(v, e) for e, (u, _, v) in enumerate(edges) if u == node]
            message = sum(layer.neighbour(nodes[u] - relations[e]) for u, e in around) / max(len(around), 1)  # Eq. 2
            updated.append(torch.relu(message + layer.itself(state)))  # Eq. 3
        nodes, relations = updated, [layer.relation(relation) for relation in relations]  # Eq. 4
    return nodes, relations


def flow(config, relevance, hops, edges):
    combine = torch.amax if config.aggregator == "max" else torch.mean
    scores = [torch.tensor(float(hop == 0)) for hop in hops]
    total = [torch.tensor(0.0)] * len(hops)

    def evidence(node, heads):
        into = [
            config.gamma * scores[u] + relevance[e] for e, (u, _, v) in enumerate(edges) if v == node and u in heads
        ]
        return combine(torch.stack(into)) if into else torch.tensor(0.0)

    for step in range(1, config.hops + 1):
        if config.propagation == "outward":  # Eq. 8
            visited = [node for node, hop in enumerate(hops) if hop < step]
            total = scores = [evidence(v, visited) if hop == step else scores[v] for v, hop in enumerate(hops)]
        else:
            scores = [evidence(node, range(len(hops))) for node in range(len(hops))]
            total = [before + now for before, now in zip(total, scores, strict=True)]
    return torch.stack(total)


def next_token(model, logits, state, text, graph):
    """The mixture, the gate and the edges' relevances after `text`."""
    config, head = model.config, model.reasoning_head
    concepts, hops, edges, nodes, relations = graph
    eligible = [node for node, hop in enumerate(hops) if hop > 0]
    if not eligible:
        return logits.softmax(-1), torch.tensor(0.0), None
    state = rms(state) if config.graph_width else state
    query = head.queries.weight @ state * (config.graph_width**-0.5 if config.graph_width else 1)
    relevance = None
    if config.use_flow:
        triples = [torch.cat([nodes[u], relations[e], nodes[v]]) for e, (u, _, v) in enumerate(edges)]  # Eq. 10
        relevance = torch.stack([torch.sigmoid((triple @ query).double()) for triple in triples])  # Eq. 9
        scores = flow(config, relevance.float(), hops, edges)
    else:
        scores = torch.stack([node @ query for node in nodes])
    scores = scores[eligible] * (head.log_scale.exp() if config.learn_scale else 1)

    gate = head.gate(state)[0] + head.gate_bias[0]
    written = [0] * len(eligible)
    if config.whole_concepts:
        for place, node in enumerate(eligible):
            ids = list(concepts[node])
            written[place] = max([k for k in range(1, len(ids) + 1) if text[-k:] == ids[:k]], default=0)
        scores = scores + head.progress_bonus * torch.tensor(written).log1p()
    copied = torch.zeros_like(logits)
    for node, count, probability in zip(eligible, written, scores.softmax(0), strict=True):  # Eq. 11
        copied[concepts[node][count % len(concepts[node])]] += probability
        if count:
            gate = (
                gate + probability * (head.gate_if_finished if count == len(concepts[node]) else head.gate_if_open)[0]
            )
    gate = torch.sigmoid(gate)  # Eq. 12
    return gate * copied + (1 - gate) * logits.softmax(-1), gate, relevance  # Eq. 13


def labels_of(target, concepts, hops, edges, limit):
    copyable, wanted, at = [False] * len(target), set(), 0
    while at < len(target):
        fits = [node for node, ids in enumerate(concepts) if tuple(target[at : at + len(ids)]) == ids]
        node = max(fits, key=lambda node: len(concepts[node]), default=None)
        size = 1 if node is None else len(concepts[node])
        if node is not None and hops[node] > 0:
            copyable[at : at + size] = [True] * size
            wanted.add(node)
        at += size
    walks = [[e] for e, (u, _, v) in enumerate(edges) if hops[u] == 0 and hops[v] > 0]
    for walk in walks:
        if len(walk) < limit:
            walks += [[*walk, e] for e, (u, _, _) in enumerate(edges) if u == edges[walk[-1]][2]]
    on_path = {e for walk in walks if edges[walk[-1]][2] in wanted for e in walk}
    return copyable, torch.tensor([float(e in on_path) for e in range(len(edges))])


def naive_loss(model, processor):
    losses, distributions, bce = [], [], torch.nn.functional.binary_cross_entropy
    for example in processor.encode(SOURCES, processor.subgraphs(SOURCES), TARGETS):
        subgraph = example.subgraph
        shape = subgraph.concept_ids, subgraph.hops.tolist(), subgraph.edges.tolist()
        graph = (*shape, *encode(model, *shape))
        prompt = example.source + tokenizer()(" =>").input_ids
        for target in example.targets:
            output = model.language_model(torch.tensor([prompt + target]), output_hidden_states=True)
            copyable, on_path = labels_of(target, *shape, model.config.hops)
            for step, token in enumerate(target):
                at = len(prompt) + step - 1
                logits, state = output.logits[0, at], output.hidden_states[-1][0, at]
                mixture, gate, relevance = next_token(model, logits, state, prompt + target[:step], graph)
                loss = -mixture[token].log()  # Eq. 14
                loss = loss + model.config.gate_loss_weight * bce(gate, torch.tensor(float(copyable[step])))
                if relevance is not None:
                    loss = loss + model.config.edge_loss_weight * bce(relevance, on_path.double()).float()
                if copyable[step] and model.config.concept_loss_weight:
                    silent = torch.zeros_like(logits).index_fill(0, torch.tensor(token), -torch.inf)
                    copied, gate, _ = next_token(model, silent, state.detach(), prompt + target[:step], graph)
                    loss = loss - model.config.concept_loss_weight * (copied[token] / gate).log()
                losses.append(loss)
                distributions.append(mixture)
    return torch.stack(losses).mean(), torch.stack(distributions)


def gradients(model, loss):
    trained = {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}
    return dict(zip(trained, torch.autograd.grad(loss, list(trained.values())), strict=True))


@pytest.mark.parametrize(
    ("kind", "variant"),
    [("gpt2", variant) for variant in VARIANTS] + [(k, v) for k in BACKBONES[1:] for v in ("default", "paper")],
)
def test_values_and_gradients_match_the_equations(kind, variant):
    model, processor = build(kind, **VARIANTS[variant])
    expected, distributions = naive_loss(model, processor)
    expected_gradients = gradients(model, expected)
    for pack in False, True:
        loss = model(**processor(SOURCES, TARGETS, pack=pack)).loss
        torch.testing.assert_close(loss, expected)
        torch.testing.assert_close(gradients(model, loss), expected_gradients, atol=2e-5, rtol=1e-3)
    batch = processor(SOURCES, TARGETS)
    logits = model(**batch, skip_logits=False).logits
    torch.testing.assert_close(logits[:, :-1][batch["labels"][:, 1:] != -100].exp(), distributions)


def test_the_concept_loss_of_a_batch_that_copies_nothing_is_zero():
    model, processor = build(concept_loss_weight=1.0)
    output = model(**processor(SOURCES, ["No."] * len(SOURCES)))
    assert output.concept_loss == 0
    assert all(gradient.isfinite().all() for gradient in gradients(model, output.loss).values())


def test_a_loss_taken_from_the_logits_has_the_same_gradients():
    """Two concepts here offer the same first token, whose gradient a plain scatter would count twice."""
    model, processor = build()
    batch = processor(SOURCES, TARGETS)
    output = model(**batch, skip_logits=False)
    loss = torch.nn.functional.nll_loss(output.logits[:, :-1].transpose(1, 2), batch["labels"][:, 1:])
    torch.testing.assert_close(gradients(model, loss), gradients(model, model(**batch).generation_loss))


@pytest.mark.parametrize(("propagation", "expected"), [("accumulate", [0, 2.1, 1.85]), ("outward", [1, 1.3, 1.25])])
def test_a_chain_scores_as_worked_by_hand(propagation, expected):
    triples = [("milk", "r", "cow"), ("cow", "r", "grass")]
    model, _ = build(triples=triples, propagation=propagation)
    batch = GRFProcessor(tokenizer(), ConceptGraph.from_triples(triples))("milk")
    graph = model.encode_graph(batch["concept_ids"], batch["concept_hops"], batch["edges"])
    scores = propagate(torch.tensor([[0.8], [0.6]]), graph, GRFConfig(propagation=propagation))
    assert scores.flatten().tolist() == pytest.approx(expected)
