"""MHKA's data, model, batches and dev scores for the training loop."""

import copy
import logging
from functools import partial
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset, DatasetDict
from tqdm.auto import tqdm
from transformers import AutoConfig, AutoTokenizer

from hopsense.core.places import digest
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.rules.attach import attach_rules, choose_rules, has_rules, text_columns
from hopsense.datasets_scripts.rules.cache import cached_vectors
from hopsense.datasets_scripts.rules.policy import load_policy
from hopsense.datasets_scripts.rules.sources import ATOMIC, ATOMIC_SAMPLE, load_event_parser, load_rule_source
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.metrics.scoring import score_classification
from hopsense.modeling.mhka import (
    EventParser,
    MHKAConfig,
    MHKAForMultipleChoice,
    MHKAForSequenceClassification,
    MHKAModel,
    MHKAProcessor,
    RetrievedRules,
)
from hopsense.modeling.mhka.input_formats import INPUT_FORMATS
from hopsense.modeling.policy.verdicts import NOT_COVERED
from hopsense.train.run.backbone import misfit
from hopsense.train.run.freezing import freeze_lower_layers
from hopsense.train.run.identity import content_of
from hopsense.train.run.near_positions import use_near_positions
from hopsense.train.run.rows import limit_rows, train_and_validation
from hopsense.train.run.trainer import Job
from hopsense.train.settings.mhka import SIZES, MHKAArguments, is_policy_file

logger = logging.getLogger(__name__)

_SHAPES = ("knowledge_size", "knowledge_layers", "reasoning_layers")


def prepare(args: MHKAArguments) -> Job:
    splits, provenance = load_splits(
        args.task,
        dataset=args.dataset,
        train_file=args.train_file,
        validation_file=args.validation_file,
        kind="classification",
    )
    train, validation = limit_rows(*train_and_validation(splits), args)
    input_format = _input_format(train, args)
    model = _model(args, INPUT_FORMATS[input_format].multiple_choice, train.features["label"].names)
    freeze_lower_layers(model.encoder.base_model, args.frozen_layers)
    is_paired = args.knowledge_mode == "paired"
    if (is_paired or args.keep_head) and not args.gradient_checkpointing:
        use_near_positions(model.encoder)
    pairing: dict[str, Any] = {"max_rules": args.max_rules, "sentence_encoder": args.sentence_encoder}
    processor = MHKAProcessor(
        AutoTokenizer.from_pretrained(args.init_from or args.backbone),
        input_format=input_format,
        knowledge_mode=args.knowledge_mode,
        max_length=args.max_length,
        max_knowledge_length=args.max_knowledge_length,
        **(pairing if is_paired else {}),
    )
    knowledge = None
    if args.use_knowledge:
        rows = DatasetDict(train=train, validation=validation)
        rows, knowledge = _add_policy(rows, processor, args, provenance["task"]) or _add_rules(rows, processor, args)
        train, validation = rows["train"], rows["validation"]
    teacher = copy.copy(processor)
    teacher.max_rules = min(args.max_rules, args.max_training_rules)
    if is_paired and processor.policy is None:
        _check_covered(train)
    lengths, counts = _measure(train, teacher)
    logger.info(f"Training on {len(train):,} rows, with {len(validation):,} for evaluation.")
    return Job(
        model=model,
        processor=processor,
        train=train,
        validation=validation,
        collate=partial(
            collate_rows, processor=teacher, weights=_label_weights(train) if args.balance_labels else None
        ),
        predict=partial(predict, model=model, processor=processor, batch_size=args.per_device_eval_batch_size),
        score=score,
        data=provenance,
        knowledge=knowledge,
        knowledge_content=_content(processor) if processor.rules else (knowledge or {}).get("fingerprint"),
        details={"input_fields": processor.input_fields, "labels": train.features["label"].names, **counts},
        lengths=lengths if args.group_by_length else None,
        can_shard=not (model.config.paired_rules or model.config.keeps_head),
    )


def collate_rows(
    rows: list[dict[str, Any]], processor: MHKAProcessor, weights: torch.Tensor | None = None
) -> dict[str, Any]:
    labels = torch.tensor([row["label"] for row in rows])
    batch = {**processor.pad(processor.encode(rows, teach=True)), "labels": labels}
    return batch if weights is None else batch | {"row_weights": weights[labels]}


def _label_weights(train: Dataset) -> torch.Tensor:
    """Every label that occurs gets the same total, and the rows' mean is 1."""
    counts = torch.tensor(list(train["label"])).bincount()
    return len(train) / counts.count_nonzero() / counts.clamp(min=1)


def predict(rows: Dataset, model: MHKAModel, processor: MHKAProcessor, batch_size: int) -> list[list[float]]:
    """Each row's logits. Rows of like length go together."""
    examples = processor.encode(rows.to_list())
    order = sorted(range(len(examples)), key=lambda index: max(map(len, examples[index].input_ids)))
    logits: dict[int, list[float]] = {}
    for start in tqdm(range(0, len(order), batch_size), "Evaluating", leave=False):
        indices = order[start : start + batch_size]
        batch = processor.pad([examples[index] for index in indices]).to(model.device)
        logits.update(zip(indices, model(**batch).logits.float().tolist(), strict=True))
    return [logits[index] for index in range(len(examples))]


def score(rows: Dataset, results: list[list[float]]) -> dict[str, Any]:
    logits = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, results)), True, -torch.inf)  # options may vary
    labels = list(rows["label"])
    loss = torch.nn.functional.cross_entropy(logits, torch.tensor(labels)).item()
    return {"loss": loss, **score_classification(logits.argmax(-1).tolist(), labels)}


def _input_format(rows: Dataset, args: MHKAArguments) -> str:
    """A task's layout goes with its columns, so a user's file that has them is laid out in the same way."""
    columns = text_columns(rows)
    of_tasks = {task.columns: task.input_format for task in TASKS.values()}
    name = of_tasks.get(columns) or ("text-pair" if "text_pair" in columns else "text")
    if (variant := f"{name}-{args.cip_format}") in INPUT_FORMATS:
        return variant
    if args.cip_format != "full" and "cip_format" not in args.derived:
        raise ValueError(f"--cip_format is for CIP's columns, and this data has {', '.join(columns)}. Leave it out.")
    args.cip_format = "full"
    return name


def _model(args: MHKAArguments, multiple_choice: bool, labels: list[str]) -> MHKAModel:
    model_class = MHKAForMultipleChoice if multiple_choice else MHKAForSequenceClassification
    settings: dict[str, Any] = {
        "id2label": dict(enumerate(labels)),
        "label2id": {label: index for index, label in enumerate(labels)},
        "use_knowledge": args.knowledge_mode in ("attention", "paired"),
        "dropout": args.knowledge_dropout,
    }
    stored = AutoConfig.from_pretrained(args.init_from or args.backbone)
    if isinstance(stored, MHKAConfig) and not args.init_from:
        raise ValueError(f"--backbone takes an encoder, and {args.backbone} is an MHKA checkpoint. Use --init_from.")
    settings |= {name: getattr(args, name) for name in SIZES}
    settings["knowledge_size"] = args.knowledge_size or (stored.text_config if args.init_from else stored).hidden_size
    settings["max_context_length"] = max(args.max_length, 512)
    if args.knowledge_mode == "paired":
        settings["paired_rules"] = True
    elif args.keep_head and args.knowledge_mode == "none" and not args.init_from:
        settings["keeps_head"] = "entailment" in map(str.lower, stored.label2id)
    if not args.init_from:
        return model_class.from_backbone(args.backbone, pretrained=args.pretrained, **args.loading, **settings)
    if (stored.keeps_head or stored.paired_rules) and args.knowledge_mode == "attention":
        raise misfit(args, {"knowledge_mode": "paired"})
    had_cell = stored.use_knowledge and not stored.paired_rules
    if args.knowledge_mode == "attention" and had_cell:
        shapes = {name: getattr(stored, name) for name in _SHAPES if getattr(stored, name) != settings[name]}
        room = {"max_knowledge_length": stored.max_knowledge_length, "max_length": stored.max_context_length}
        if shapes := shapes | {name: most for name, most in room.items() if getattr(args, name) > most}:
            raise misfit(args, shapes)
        settings |= {name: getattr(stored, name) for name in ("max_knowledge_length", "max_context_length")}
    # A head for another task or number of labels starts afresh.
    model = model_class.from_pretrained(args.init_from, ignore_mismatched_sizes=True, **args.loading, **settings)
    if args.knowledge_mode == "attention" and not had_cell:
        model.knowledge_encoder.start_from(model.get_input_embeddings().weight)
    return model


def _add_policy(
    rows: DatasetDict, processor: MHKAProcessor, args: MHKAArguments, task: str | None
) -> tuple[DatasetDict, dict[str, Any]] | None:
    """Give the processor the rules that all rows share: a file's, the task's book, or those of --init_from."""
    policy: Any = None
    if args.knowledge_mode != "paired":
        return None
    if is_policy_file(args.rules):
        name, policy = Path(args.rules).name, load_policy(args.rules)
    elif args.rules == "auto" and task in TASKS and (book := TASKS[task].policy):
        name, policy = f"the book of {TASKS[task].title}", book()
    elif args.rules == "auto" and args.init_from and not has_rules(rows["train"]):
        name, policy = "the policy of its first checkpoint", MHKAProcessor.from_pretrained(args.init_from).policy
    if policy is None:
        return None
    processor.policy = policy
    rows = DatasetDict({key: split.remove_columns([*{"rules"} & set(split.features)]) for key, split in rows.items()})
    description = {"trained_on": "policy", "source": "policy", "name": name, "fingerprint": digest(policy)}
    return rows, description | {"rules": len(policy), "sentence_encoder": _without_path(args.sentence_encoder)}


def _check_covered(train: Dataset) -> None:
    names = [name.lower() for name in train.features["label"].names]
    for number, row in enumerate(train.select_columns(["label", "rules"]) if NOT_COVERED in names else (), 1):
        if not row["rules"] and names[row["label"]] != NOT_COVERED:
            raise ValueError(
                f"Training row {number} has no rules, so it can only be {NOT_COVERED!r}, and its label is "
                f"{names[row['label']]!r}. Give it `rules`, or give all rows a policy with --rules FILE."
            )


def _add_rules(rows: DatasetDict, processor: MHKAProcessor, args: MHKAArguments) -> tuple[DatasetDict, dict[str, Any]]:
    """Give the rows their rules and the processor its source, and describe both for the record."""
    choice = choose_rules(rows, args.rules)
    earlier = MHKAProcessor.from_pretrained(args.init_from) if args.init_from else None
    source: Any = None
    if earlier and args.rules == "auto" and not (choice == "attached" and "serving_rules" in args.chosen):
        source = _with_encoder(earlier.rules, args.chosen.get("sentence_encoder"))
    if source is None and choice != "attached":
        source = load_rule_source(choice, args.sentence_encoder, atomic_votes=args.atomic_votes)
    elif source is None and args.serving_rules and (args.knowledge_mode != "paired" or "serving_rules" in args.chosen):
        try:
            source = load_rule_source(args.serving_rules, args.sentence_encoder, atomic_votes=args.atomic_votes)
        except OSError as error:
            logger.warning(f"The checkpoint will have no rule source, so its inputs must bring `rules`: {error}")
    if source is None:
        return rows, {"trained_on": "attached", "source": None}
    processor.rules = source
    if earlier and earlier.rules and "use_parser" in args.derived:
        processor.parser = earlier.parser
    else:
        processor.parser = load_event_parser() if args.use_parser else EventParser()
    description = {
        "trained_on": choice if choice == "attached" else source.kind,
        "source": source.kind,
        "name": _without_path(source.name),
        "fingerprint": source.fingerprint,
        "parser": processor.parser.name,
    }
    if source.kind == "retrieval":
        description |= {"events": len(source.table), "sentence_encoder": _without_path(source.encoder)}
    if source.name in (ATOMIC, ATOMIC_SAMPLE):
        description |= {"credit": sources.ATOMIC_CREDIT, "license": sources.ATOMIC["train"].license}
    if choice != "attached":
        return attach_rules(rows, source, processor.parser), description
    description["note"] = (
        f"It was trained on the rules that came with its data. For new text it finds rules by {source.kind} from "
        f"{description['name']}. The two differ, so its scores may not carry over."
    )
    return rows, description


def _without_path(name: str) -> str:
    return Path(name).name if Path(name).exists() else name


def _with_encoder(source: Any, encoder: str | None) -> Any:
    """A checkpoint's rule source, indexed anew if --sentence_encoder names another than its own."""
    if not isinstance(source, RetrievedRules) or encoder is None or encoder == source.encoder:
        return source
    settings: dict[str, Any] = source.settings | {"encoder": encoder}
    return RetrievedRules(source.table, cached_vectors(list(source.table), encoder), **settings)


def _content(processor: MHKAProcessor) -> list[Any]:
    source: Any = processor.rules
    if isinstance(source, RetrievedRules):
        encoder = content_of(source.encoder) or source.encoder
        return [digest(source.table), encoder, source.votes, processor.parser.name]
    return [content_of(source.name) or source.fingerprint, processor.parser.name]


def _measure(train: Dataset, processor: MHKAProcessor) -> tuple[list[int], dict[str, float]]:
    """Each row's length, and counts for the record. A row that cannot be encoded stops the run before it starts."""
    lengths = []
    rules = without_rules = shortened = 0
    for batch in tqdm(train.with_format("arrow").iter(500), "Checking rows", -(-len(train) // 500), False, delay=3):
        for example in processor.encode(batch.to_pylist(), teach=True):
            lengths.append(max(map(len, example.input_ids)))
            rules += len(example.rules)
            without_rules += not example.rules
            shortened += example.shortened
    processor.warn_shortened(shortened, len(train))
    return lengths, {"rules_per_row": round(rules / len(train), 1), "rows_without_rules": without_rules}
