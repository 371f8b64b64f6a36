"""Training the planner. Each question is seen beside a small part of its catalog, and another every time."""

import logging
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel

from hopsense.core.writes import replacing
from hopsense.modeling.guide.planner import LONGEST_PLAN, Planner
from hopsense.modeling.guide.view import Item, Lexicon, Scene, View, stems_of, table_of
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER
from hopsense.modeling.tables.catalog import Column, PlanError, Table
from hopsense.modeling.tables.names import EXACT, Match, Question
from hopsense.modeling.tables.plans import ABSENT, Span, Token
from hopsense.modeling.tokenizer_files import load_tokenizer
from hopsense.train.planning.examples import Example

logger = logging.getLogger(__name__)

STEPS = 10_800
BATCH, _SORTED_TOGETHER = 16, 25
_RATES = {"encoder": 2e-4, "rest": 8e-4}
_WARM_UP, _COOL_DOWN = 150, 0.5  # steps, and a share of all steps
_SAVE_EVERY = 100


def lesson(example: Example, lexicon: Lexicon, rng: random.Random, is_late: bool) -> tuple[View, list[Token]]:
    """A view with the plan's items and their nearest rivals. Now and then one of them is hidden, and becomes `?`."""
    database, question, plan = example
    if rng.random() < 0.15 and question.text.isascii():
        question = Question(question.text.lower())
    matches = database.names.find(question) if rng.random() > 0.04 else []  # The index of a large table is partial.
    scene = Scene(question, database.catalog, matches + _namesakes(matches, example, rng), lexicon)
    needed = list(dict.fromkeys(x for x in plan if isinstance(x, Table | Column)))
    hidden = _hidden(needed, scene, rng)
    scores = scene.relevance() + np.array([rng.gauss(0, 0.25) for _ in scene.items])
    scores += 0.2 * np.array([table_of(item) in map(table_of, needed) for item in scene.items])
    most = rng.randint(40, 80) if rng.random() < (0.25 if is_late else 0.04) else rng.randint(12, 28)
    with suppress(PlanError):
        needed += database.catalog.connect(map(table_of, needed)) if needed else ()
    view = scene.view(scene.chosen(scores, most, needed) - hidden)
    return view, [ABSENT if isinstance(x, Table | Column) and x in hidden else x for x in plan]


def _namesakes(matches: list[Match], example: Example, rng: random.Random) -> list[Match]:
    """Now and then a name also stands in a linked table or a plain column, and only the wording tells which it is."""
    names = [x for x in matches if x.closeness == EXACT and x.span in example.plan and x.column is x.column.table.label]
    if not names or rng.random() > 0.4:
        return []
    name, catalog = rng.choice(names), example.database.catalog
    used = [table_of(x) for x in example.plan if isinstance(x, Table | Column)]
    near = (step.end[0].table for table in used for step in catalog.steps[table])
    others = [x.label for x in near if x.label and not x.is_numbered and x.name != name.column.table.name]
    if rng.random() < 0.4:
        texts = (x for table in used for x in table.columns if x.type == "text" and x is not table.label)
        others = [x for x in texts if x not in example.plan and x not in catalog.linking and not x.parts]
    return [name._replace(column=rng.choice(others).original)] if others else []


def _hidden(needed: list[Item], scene: Scene, rng: random.Random) -> set[Item]:
    """Only what has no stand-in may be hidden, or else the question could still be answered."""
    if not needed or rng.random() > 0.11:
        return set()
    item = rng.choice(needed)
    table, words = table_of(item), set(stems_of(item.words))
    if isinstance(item, Table) or item is table.label:
        named = (x for x in scene.items if set(stems_of(table.words)) & set(stems_of(x.words)))
        hidden = {*named, *(x for x in scene.items if table_of(x).name == table.name)}
        hidden |= {column for x in hidden if isinstance(x, Table) for column in x.columns}
        return hidden if rng.random() < 0.4 and len(hidden) + 4 < len(scene.items) else set()
    if item in table.key or item in scene.catalog.linking or "name" in words:
        return set()
    own = words - set(stems_of(table.words))
    return {x for x in scene.items if isinstance(x, Column) and (x is item or own & set(stems_of(x.words)))}


def _batches(
    examples: Sequence[Example], planner: Planner, first: int, steps: int
) -> Iterator[list[tuple[View, list[Token]]]]:
    """Batches of like length. Those from any step on are the same whether or not the run was stopped before it."""
    size = BATCH * _SORTED_TOGETHER
    for group in range(first // _SORTED_TOGETHER, steps // _SORTED_TOGETHER + 1):
        epoch, start = divmod(group * size, max(len(examples) // size, 1) * size)
        order, rng = random.Random(epoch).sample(range(len(examples)), len(examples)), random.Random(group)
        is_late = group * _SORTED_TOGETHER > 0.8 * steps
        lessons = [
            lesson(examples[order[at % len(order)]], planner.lexicon, rng, is_late) for at in range(start, start + size)
        ]
        lessons.sort(key=lambda pair: len(pair[0].pieces))
        batches = rng.sample([lessons[at : at + BATCH] for at in range(0, size, BATCH)], _SORTED_TOGETHER)
        yield from batches[max(first - group * _SORTED_TOGETHER, 0) :]


def fit(examples: Sequence[Example], steps: int, state: Path) -> Planner:
    """Train for this many steps in all, going on from `state` if it is there."""
    torch.manual_seed(0)
    examples = [x for x in examples if sum(1 + isinstance(token, Span) for token in x.plan) < LONGEST_PLAN - 1]
    encoder = AutoModel.from_pretrained(SENTENCE_ENCODER, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.05)
    planner = (
        Planner(encoder, load_tokenizer(SENTENCE_ENCODER)).to("cuda" if torch.cuda.is_available() else "cpu").train()
    )
    weights = {"encoder": list[torch.Tensor](), "rest": []}
    for name, weight in planner.named_parameters():
        weights["encoder" if name.startswith("encoder.") else "rest"] += [weight] * weight.requires_grad
    optimizer, first = torch.optim.AdamW([{"params": x} for x in weights.values()], betas=(0.9, 0.98), fused=True), 0
    if state.exists():
        stored = torch.load(state)
        planner.load_state_dict(stored["planner"])
        optimizer.load_state_dict(stored["optimizer"])
        first = stored["step"]
    losses, began = [], time.monotonic()
    for step, batch in enumerate(islice(_batches(examples, planner, first, steps), max(steps - first, 0)), first + 1):
        for group, rate in zip(optimizer.param_groups, _RATES.values(), strict=True):
            group["lr"] = rate * min(step / _WARM_UP, 1, (steps + 1 - step) / (_COOL_DOWN * steps))
        loss = -planner(*zip(*batch, strict=True)).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(planner.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % _SAVE_EVERY == 0 or step == steps:
            with replacing(state) as partial:
                torch.save(
                    {"planner": planner.state_dict(), "optimizer": optimizer.state_dict(), "step": step}, partial
                )
            logger.info(f"step {step} of {steps}: loss {np.mean(losses):.3f}, {time.monotonic() - began:.0f} s")
            losses = []
    return planner.cpu().eval()
