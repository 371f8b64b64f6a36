"""The planner: a small encoder reads a question with a catalog, and a decoder writes a plan by pointing at both."""

import copy
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hopsense.core.places import digest
from hopsense.core.versions import check_version
from hopsense.modeling.guide.view import Lexicon, Mark, Relation, View
from hopsense.modeling.tables.plans import COMPARISONS, KEYWORDS, PATTERNS, Span, Token

FORMAT_VERSION = 1
WEIGHTS = Path(__file__).with_name("weights") / "planner.safetensors"
LONGEST_PLAN = 64
_WIDTH, _HEADS, _DROPOUT = 256, 8, 0.1
_RELATIONS = 2 * len(Relation)
_BETWEEN = KEYWORDS.index("BETWEEN")
_BEFORE_A_VALUE = [KEYWORDS.index(x) for x in (*COMPARISONS, *PATTERNS, "BETWEEN", "TOP")]
_HOPELESS = 7.0  # A beam this far below the best plan, in log probability, is given up.


class Memory(NamedTuple):
    """A batch of views as the decoder reads them."""

    inputs: Tensor  # (batch, keywords + slots, width): what the decoder is fed after each choice
    keys: Tensor  # (batch, slots, width)
    attended: list[tuple[Tensor, Tensor]]
    relations: Tensor
    is_slot: Tensor
    is_word: Tensor


class Proposal(NamedTuple):
    tokens: list[Token]
    log_probability: float


def _heads(states: Tensor, parts: int) -> tuple[Tensor, ...]:
    return states.unflatten(-1, (parts, _HEADS, -1)).permute(2, 0, 3, 1, 4).unbind()


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 3 * _WIDTH))
        self.attended = nn.Sequential(nn.Linear(_WIDTH, _WIDTH), nn.Dropout(_DROPOUT))
        widen, narrow = nn.Linear(_WIDTH, 2 * _WIDTH), nn.Linear(2 * _WIDTH, _WIDTH)
        self.feed = nn.Sequential(nn.LayerNorm(_WIDTH), widen, nn.GELU(), narrow, nn.Dropout(_DROPOUT))


class _Mixing(_Layer):
    """Attention among the slots, whose keys and values also hold the relation of each pair (Wang et al. 2020)."""

    def __init__(self) -> None:
        super().__init__()
        self.related = nn.Parameter(0.5 * torch.randn(2, _HEADS, _RELATIONS, _WIDTH // _HEADS))
        self.bias = nn.Parameter(1.5 * torch.randn(_HEADS, 1, _RELATIONS))

    def forward(self, states: Tensor, relations: Tensor, is_slot: Tensor) -> Tensor:
        query, key, value = _heads(self.attend(states), 3)
        query, relations = query / math.sqrt(query.shape[-1]), relations[:, None].expand(-1, _HEADS, -1, -1)
        by_relation = query @ self.related[0].mT + self.bias
        scores = query @ key.mT + by_relation.gather(-1, relations)
        weights = scores.masked_fill(~is_slot[:, None, None], -1e4).softmax(-1)
        shares = torch.zeros_like(by_relation, dtype=weights.dtype).scatter_add(-1, relations, weights)
        states = states + self.attended((weights @ value + shares @ self.related[1]).transpose(1, 2).flatten(2))
        return states + self.feed(states)


class _Writing(_Layer):
    def __init__(self) -> None:
        super().__init__()
        self.ask = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, _WIDTH))
        self.offer = nn.Linear(_WIDTH, 2 * _WIDTH)
        self.answered = nn.Sequential(nn.Linear(_WIDTH, _WIDTH), nn.Dropout(_DROPOUT))

    def forward(self, states: Tensor, offered: Any, is_slot: Tensor, past: Tensor | None) -> tuple[Tensor, Tensor]:
        attention: Any = nn.functional.scaled_dot_product_attention
        query, *own = _heads(self.attend(states), 3)
        seen = torch.stack(own) if past is None else torch.cat([past, torch.stack(own)], 3)
        states = states + self.attended(attention(query, *seen, is_causal=past is None).transpose(1, 2).flatten(2))
        asked = self.ask(states).reshape(len(is_slot), -1, _WIDTH)  # The beams of one view attend as one sequence.
        found = attention(*_heads(asked, 1), *offered, attn_mask=is_slot[:, None, None])
        states = states + self.answered(found.transpose(1, 2).reshape(states.shape))
        return states + self.feed(states), seen


class Planner(nn.Module):
    """It takes over the encoder that it is given."""

    def __init__(self, encoder: Any, tokenizer: Any) -> None:
        super().__init__()
        self.encoder, encoder.pooler, size = encoder, None, encoder.config.hidden_size
        words = encoder.get_input_embeddings().requires_grad_(False)
        self.lexicon = Lexicon(tokenizer, words.weight.cpu().numpy())
        self.marks_in, self.marks_out = nn.Linear(len(Mark), size, bias=False), nn.Linear(len(Mark), _WIDTH)
        self.narrow, self.norm = nn.Linear(size, _WIDTH), nn.LayerNorm(_WIDTH)
        self.mixing, self.writing = nn.ModuleList([_Mixing(), _Mixing()]), nn.ModuleList(_Writing() for _ in range(3))
        self.keywords, self.positions = nn.Embedding(len(KEYWORDS), _WIDTH), nn.Embedding(LONGEST_PLAN, _WIDTH)
        self.as_input, self.as_key = nn.Linear(_WIDTH, _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.choose = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, _WIDTH + len(KEYWORDS) + _RELATIONS + 1))
        self.opens_a_span = nn.Embedding(2, _WIDTH)
        nn.init.zeros_(self.marks_in.weight)
        for weight in self.marks_out.weight, self.positions.weight, self.keywords.weight, self.opens_a_span.weight:
            nn.init.normal_(weight, std=0.3)

    @classmethod
    def on(cls, encoder: Any, tokenizer: Any, path: Path = WEIGHTS) -> Self | None:
        """The stored planner, if it was trained from this encoder, of which it takes a copy."""
        with safe_open(path, "pt") as stored, torch.random.fork_rng(devices=[]):
            check_version(int(stored.metadata()["format_version"]), FORMAT_VERSION, path)
            if stored.metadata()["encoder"] != _fingerprint(encoder):
                return None
            shared = encoder.get_input_embeddings().weight
            planner = cls(copy.deepcopy(encoder, {id(shared): nn.Parameter(shared.data)}), tokenizer).eval()
            for name, weight in planner.named_parameters():
                if name in stored.keys():  # noqa: SIM118 (it is no dict)
                    change = stored.get_tensor(name) * stored.get_tensor(f"{name}.scale")
                    weight.data = weight.data + change if name.startswith("encoder.") else change
        return planner

    def save(self, path: Path, encoder: Any) -> None:
        """Store what differs from the encoder that training began with, in 8 bits with a scale for each row."""
        base, stored = {f"encoder.{name}": weight for name, weight in encoder.state_dict().items()}, dict[str, Tensor]()
        for name, weight in self.named_parameters():
            if weight is not self.encoder.get_input_embeddings().weight:
                change = weight.data - base.get(name, 0)
                scale = change.abs().amax(-1, keepdim=True).clamp(min=1e-12) / 127
                stored |= {name: (change / scale).round().to(torch.int8), f"{name}.scale": scale}
        path.write_bytes(save(stored, {"format_version": str(FORMAT_VERSION), "encoder": _fingerprint(encoder)}))

    def read(self, views: Sequence[View]) -> Memory:
        pieces = pad_sequence([torch.from_numpy(view.pieces) for view in views], True, -1)
        ids, positions, marks, slots, tables = pieces.to(self.narrow.weight.device).unbind(-1)
        marks = (marks.clamp(min=0)[..., None] >> torch.arange(len(Mark), device=ids.device) & 1).float()
        # A table's pieces see the question and their own table, and the question sees everything.
        sees = (tables[:, :, None] == tables[:, None]) | (tables[:, :, None] <= 0) | (tables[:, None] == 0)
        states = self.encoder(
            inputs_embeds=self.encoder.get_input_embeddings()(ids.clamp(min=0)) + self.marks_in(marks),
            position_ids=positions.clamp(min=0),
            token_type_ids=(tables > 0).long(),
            attention_mask=(sees & (ids >= 0)[:, None])[:, None],
        ).last_hidden_state
        size = max(len(view.relations) for view in views)
        relations = np.stack([np.pad(view.relations, (0, size - len(view.relations))) for view in views])
        related = torch.from_numpy(relations).to(ids.device)
        pooling = (slots[:, None] == torch.arange(size, device=ids.device)[:, None]).float()
        is_slot, pooling = pooling.any(-1), pooling / pooling.sum(-1, keepdim=True).clamp(min=1)
        states = self.narrow(pooling @ states) + self.marks_out(pooling @ marks)
        for layer in self.mixing:
            states = layer(states, related, is_slot)
        states = self.norm(states)
        inputs = torch.cat([self.keywords.weight.expand(len(views), -1, -1), self.as_input(states)], 1)
        attended: Any = [_heads(layer.get_submodule("offer")(states), 2) for layer in self.writing]
        words = related.new_tensor([len(view.relations) - len(view.items) for view in views])
        is_word = torch.arange(size, device=ids.device) < words[:, None]
        return Memory(inputs, self.as_key(states) / math.sqrt(_WIDTH), attended, related, is_slot, is_word)

    def step(self, memory: Memory, chosen: Tensor, pasts: Sequence[Tensor] = ()) -> tuple[Tensor, list[Tensor]]:
        """The log probabilities of what follows each of `chosen`, or with `pasts` of what follows the last."""
        start, slots = chosen.shape[1] - 1 if pasts else 0, chosen - len(KEYWORDS)
        rows = torch.arange(len(chosen), device=chosen.device)[:, None] % len(memory.inputs)
        is_open = ((memory.is_word[rows, slots.clamp(min=0)] & (slots >= 0)).cumsum(1) % 2)[:, start:]
        states, seen = memory.inputs[rows, chosen[:, start:]] + self.positions.weight[start : chosen.shape[1]], []
        states = states + self.opens_a_span(is_open)
        for place, layer in enumerate(self.writing):
            states, past = layer(states, memory.attended[place], memory.is_slot, pasts[place] if pasts else None)
            seen.append(past)
        query, keywords, by_relation, if_used = self.choose(states).split([_WIDTH, len(KEYWORDS), _RELATIONS, 1], -1)
        # A slot is also judged by its relation to the last one that was chosen, and by whether it was chosen before.
        latest = (torch.arange(chosen.shape[1], device=chosen.device) * (slots >= 0)).cummax(1).values[:, start:]
        relations = memory.relations[rows, slots.gather(1, latest).clamp(min=0)] * (latest > 0)[..., None]
        is_used = (slots[..., None] == torch.arange(relations.shape[-1], device=chosen.device)).cumsum(1)[:, start:] > 0
        pointers = query @ memory.keys.mT + 2 * by_relation.gather(-1, relations) + if_used * is_used
        # A span begins only where a value may stand, and ends on a word that is not before its first.
        is_between = (chosen == _BETWEEN).roll(2, 1) | (chosen == _BETWEEN).roll(1, 1)
        may_begin = (torch.isin(chosen, chosen.new_tensor(_BEFORE_A_VALUE)) | is_between)[:, start:, None]
        is_word, must_end = memory.is_word[:, None], is_open.bool()[..., None]
        ends = is_word & (torch.arange(is_word.shape[-1], device=chosen.device) >= slots[:, start:, None])
        fits = torch.where(must_end, ends, memory.is_slot[:, None] & (may_begin | ~is_word))
        logits = torch.cat([keywords.masked_fill(must_end, -1e4), pointers.masked_fill(~fits, -1e4)], -1)
        return logits.float().log_softmax(-1), seen

    def forward(self, views: Sequence[View], plans: Sequence[Sequence[Token]]) -> Tensor:
        """The log probability of each plan, under its own view or under the only one."""
        numbered = [[0, *_numbers(plan, views[at % len(views)]), 0] for at, plan in enumerate(plans)]
        chosen = pad_sequence(list(map(torch.tensor, numbered)), True, -1).to(self.narrow.weight.device)
        scores, _ = self.step(self.read(views), chosen[:, :-1].clamp(min=0))
        return (scores.gather(-1, chosen[:, 1:, None].clamp(min=0))[..., 0] * (chosen[:, 1:] >= 0)).sum(1)

    @torch.inference_mode()
    def propose(self, view: View, count: int) -> list[Proposal]:
        """The likeliest plans, by a beam search."""
        memory, pasts, ended = self.read([view]), list[Tensor](), list[Proposal]()
        chosen, totals = memory.relations.new_zeros(1, 1), memory.keys.new_zeros(1)
        while len(chosen) and chosen.shape[1] < LONGEST_PLAN:
            scores, pasts = self.step(memory, chosen, pasts)
            totals, best = (totals[:, None] + scores[:, -1]).flatten().topk(count)
            beams, choices = best // scores.shape[-1], best % scores.shape[-1]
            for beam, total in zip(beams[choices == 0].tolist(), totals[choices == 0].tolist(), strict=True):
                ended.append(Proposal(list(_tokens(chosen[beam, 1:].tolist(), view)), total))
            ended = sorted(ended, key=lambda plan: -plan.log_probability)[:count]
            floor = max(ended[0].log_probability, float(totals[0])) - _HOPELESS if ended else totals[0] - _HOPELESS
            goes_on = (choices != 0) & (totals > max(floor, ended[-1].log_probability if ended[count - 1 :] else floor))
            chosen, totals = torch.cat([chosen[beams], choices[:, None]], 1)[goes_on], totals[goes_on]
            pasts = [past[:, beams[goes_on]] for past in pasts]
        return ended


def _fingerprint(encoder: Any) -> str:
    weights = (weight for name, weight in encoder.named_parameters() if not name.startswith("pooler."))
    return digest([weight.flatten()[:4].tolist() for weight in weights])


def _numbers(plan: Sequence[Token], view: View) -> Iterator[int]:
    first_item = len(KEYWORDS) + len(view.relations) - len(view.items)
    for token in plan:
        if isinstance(token, Span):
            yield from (len(KEYWORDS) + place for place in token)
        else:
            yield KEYWORDS.index(token) if isinstance(token, str) else first_item + view.items.index(token)


def _tokens(numbers: list[int], view: View) -> Iterator[Token]:
    first_item, rest = len(KEYWORDS) + len(view.relations) - len(view.items), iter(numbers)
    for number in rest:
        if number < len(KEYWORDS):
            yield KEYWORDS[number]
        elif number >= first_item:
            yield view.items[number - first_item]
        else:
            yield Span(number - len(KEYWORDS), next(rest, number) - len(KEYWORDS))
