"""The training loop and its two losses. A low-rank adapter on an encoder's upper layers learns, and any heads."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import safetensors.torch
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch.nn.functional import cross_entropy, softplus
from tqdm import tqdm
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup
from transformers.utils import cached_file

from hopsense.core.writes import replacing
from hopsense.modeling.policy.adapters import FORMAT_VERSION
from hopsense.modeling.policy.conditions import ROLES, STATES
from hopsense.modeling.policy.policy import MAX_TOKENS
from hopsense.modeling.policy.reader import VERDICTS, Logits, Reader
from hopsense.modeling.sentence_encoder import encode
from hopsense.train.checker.examples import Choice, Example

RANK, LAYERS, BATCH_SIZE = 16, 8, 16
Batch = TypeVar("Batch")


def _with_adapter(name: str, auto_class: Any) -> tuple[Any, Any]:
    """An encoder in which only an adapter learns, and its tokenizer. So small an adapter needs no dropout."""
    model = auto_class.from_pretrained(name, dtype=torch.float32)
    upper = "|".join(map(str, range(model.config.num_hidden_layers)[-LAYERS:]))
    layers = rf".*(layer\.({upper})\..*(_proj|query|key|value|dense)|pooler\.dense)"
    inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK, target_modules=layers), model)
    return model.eval(), AutoTokenizer.from_pretrained(name)


def new_reader(backbone: str) -> Reader:
    return Reader(*_with_adapter(backbone, AutoModelForSequenceClassification))


def new_chooser(encoder: str) -> tuple[Any, Any]:
    return _with_adapter(encoder, AutoModel)


def save(model: torch.nn.Module, name: str, path: Path) -> None:
    """Write what was learned as `adapters.opened` reads it, with the name and revision of the encoder."""
    weights = {
        key.replace("lora_A.default.weight", "down").replace("lora_B.default.weight", "up"): weight.data.half().cpu()
        for key, weight in model.named_parameters()
        if weight.requires_grad
    }
    revision = "" if Path(name).is_dir() else Path(cached_file(name, "config.json")).parent.name
    about = {"format_version": str(FORMAT_VERSION), "backbone": name, "revision": revision}
    with replacing(path) as partial:
        partial.write_bytes(safetensors.torch.save(weights, about))


def in_batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Shuffled batches, each of examples of like length."""
    ordered = sorted(examples, key=lambda example: len("".join(example.texts)) * rng.uniform(0.97, 1.03))
    batches = [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]
    return rng.sample(batches, len(batches))


def reader_loss(reader: Reader, examples: Sequence[Example]) -> torch.Tensor:
    batch, device = reader.encode([example.texts for example in examples]), reader.backbone.device
    logits = reader(batch["input_ids"].to(device), batch["attention_mask"].to(device))

    def among(scores: torch.Tensor, names: Sequence[str], name: str | None) -> torch.Tensor:
        return -scores.float().log_softmax(-1)[..., names.index(name)].sum() if name is not None else scores.sum() * 0

    def whether(scores: torch.Tensor, target: float) -> torch.Tensor:
        return (softplus(scores.float()) - target * scores).sum()

    losses = []
    for row, example in enumerate(examples):
        own = Logits(*(each[row] for each in logits))
        losses += [whether(own.bears, example.bears), among(own.verdicts, VERDICTS, example.verdict)]
        if example.spans is None:
            continue
        ends = batch["offset_mapping"][row, : batch.sequence_ids(row).index(None, 1), 1]
        outside, weight = ends > 0, 2 / len(own.roles)
        for start, end, role, state in example.spans:
            inside = ((ends > start) & (ends <= end)).nonzero()[:, 0]
            outside[inside] = False
            if role:
                begins = whether(own.begins[inside[:1]], 1) + whether(own.begins[inside[1:]], 0)
                losses.append(weight * (among(own.roles[inside], ROLES, role) + begins))
            losses.append(among(own.states[inside], STATES, state) / max(len(inside), 1))
        losses.append(weight * among(own.roles[outside.nonzero()[:, 0]], ROLES, ""))
    return torch.stack(losses).sum() / len(examples)


def chooser_loss(model: Any, tokenizer: Any, choice: Choice) -> torch.Tensor:
    """Each case should be nearer to its own sentence than to the others."""
    texts = sorted({*choice.sentences, *choice.cases}, key=lambda text: (len(text), text))
    parts = [encode(model, tokenizer, texts[start : start + 8], MAX_TOKENS) for start in range(0, len(texts), 8)]
    cases, sentences = (torch.cat(parts)[list(map(texts.index, each))] for each in (choice.cases, choice.sentences))
    return cross_entropy(20 * cases @ sentences.T, torch.tensor(list(choice.cases.values()), device=cases.device))


def fit(
    model: torch.nn.Module,
    loss_of: Callable[[Batch], torch.Tensor],
    batches: Sequence[Batch],
    learning_rate: float,
    state_file: Path,
) -> None:
    """Train on each batch in turn. A run that was stopped goes on from `state_file`."""
    model.to(device := "cuda" if torch.cuda.is_available() else "cpu")
    weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(weights.values(), learning_rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 40, len(batches))
    if state_file.exists():
        state = torch.load(state_file)
        model.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        schedule.load_state_dict(state["schedule"])
    mean = 0.0
    has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    for batch in (progress := tqdm(batches[schedule.last_epoch :], mininterval=10)):
        with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        progress.set_postfix(loss=(mean := 0.97 * mean + 0.03 * loss.item()), refresh=False)
        if schedule.last_epoch % 25 == 0 or schedule.last_epoch == len(batches):
            with replacing(state_file) as partial:
                torch.save(
                    {"weights": weights, "optimizer": optimizer.state_dict(), "schedule": schedule.state_dict()},
                    partial,
                )
