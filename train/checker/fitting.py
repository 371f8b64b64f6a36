"""The training loop: a low-rank adapter on the encoder's upper layers, and the heads."""

import random
from collections.abc import Sequence
from pathlib import Path

import safetensors.torch
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup
from transformers.utils import cached_file

from hopsense.core.writes import replacing
from hopsense.modeling.policy.conditions import ROLES
from hopsense.modeling.policy.reader import FORMAT_VERSION, STATES, VERDICTS, Reader
from hopsense.train.checker.examples import Example

RANK, LAYERS, BATCH_SIZE = 16, 8, 16
_UNTAUGHT = -100


def new_reader(backbone: str) -> Reader:
    """A reader in which only the adapter and the heads learn."""
    model = AutoModelForSequenceClassification.from_pretrained(backbone, dtype=torch.float32)
    reader = Reader(model, AutoTokenizer.from_pretrained(backbone))
    upper = "|".join(map(str, range(model.config.num_hidden_layers)[-LAYERS:]))
    layers = rf".*(layer\.({upper})\..*(_proj|dense)|pooler\.dense)"
    inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK, target_modules=layers), model)
    model.classifier.requires_grad_(True)
    return reader.eval().to("cuda" if torch.cuda.is_available() else "cpu")  # a small adapter needs no dropout


def save(reader: Reader, path: Path) -> None:
    """Write what was learned as `Reader.from_pretrained` reads it, with the encoder's name and revision."""
    weights = {
        name.replace("lora_A.default.weight", "down").replace("lora_B.default.weight", "up"): weight.detach()
        .half()
        .cpu()
        for name, weight in reader.named_parameters()
        if weight.requires_grad
    }
    name = reader.backbone.name_or_path
    revision = "" if Path(name).is_dir() else Path(cached_file(name, "config.json")).parent.name
    about = {"format_version": str(FORMAT_VERSION), "backbone": name, "revision": revision}
    with replacing(path) as partial:
        partial.write_bytes(safetensors.torch.save(weights, about))


def in_batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Shuffled batches, each of examples of like length."""
    ordered = sorted(examples, key=lambda example: len("".join(example.texts)) * rng.uniform(0.97, 1.03))
    batches = [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]
    return rng.sample(batches, len(batches))


def loss_of(reader: Reader, examples: Sequence[Example]) -> torch.Tensor:
    batch = reader.encode([example.texts for example in examples])
    roles, begins = torch.full((2, *batch["input_ids"].shape), _UNTAUGHT)
    for row, example in enumerate(examples):
        if example.spans is not None:
            length = batch.sequence_ids(row).index(None, 1)
            ends = batch["offset_mapping"][row, :length, 1]
            roles[row, 1:length] = 0
            for start, end, role in example.spans:
                inside = ((ends > start) & (ends <= end)).nonzero()[:, 0]
                roles[row, inside] = ROLES.index(role) if role else _UNTAUGHT
                begins[row, inside], begins[row, inside[:1]] = 0, 1
    device = reader.backbone.device
    logits = reader(batch["input_ids"].to(device), batch["attention_mask"].to(device))

    def among(scores: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        return cross_entropy(scores.flatten(0, -2).float(), targets.flatten().to(device), reduction="sum")

    def whether(scores: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        taught = (targets := targets.to(device)) != _UNTAUGHT
        return binary_cross_entropy_with_logits(scores[taught].float(), targets[taught].float(), reduction="sum")

    def places(names: Sequence[object], values: Sequence[object]) -> torch.Tensor:
        return torch.tensor([_UNTAUGHT if value is None else names.index(value) for value in values])

    loss = whether(logits.bears, places((False, True), [example.bears for example in examples]))
    loss += among(logits.verdicts, places(VERDICTS, [example.verdict for example in examples]))
    loss += among(logits.states, places(STATES, [example.state for example in examples]))
    loss += (among(logits.roles, roles) + whether(logits.begins, begins)) / roles.shape[1] * 2
    return loss / len(examples)


def fit(reader: Reader, batches: Sequence[Sequence[Example]], learning_rate: float, state_file: Path) -> None:
    """Train on each batch in turn. A run that was stopped goes on from `state_file`."""
    weights = {name: weight for name, weight in reader.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(weights.values(), learning_rate, betas=(0.9, 0.98), fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 40, len(batches))
    if state_file.exists():
        state = torch.load(state_file)
        reader.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        schedule.load_state_dict(state["schedule"])
    device, mean = reader.backbone.device.type, 0.0
    has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    for batch in (progress := tqdm(batches[schedule.last_epoch :], mininterval=10)):
        with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
            loss = loss_of(reader, batch)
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
