"""The data, model, batches and validation scores of MHKA and of the paired model, for the training loop."""

import copy
import logging
from functools import partial
from pathlib import Path
from typing import Any

import torch
from datasets import ClassLabel, Dataset, DatasetDict
from tqdm.auto import tqdm
from transformers import AutoConfig, AutoTokenizer

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import notify
from hopsense.core.places import digest
from hopsense.datasets_scripts.files.sources import ATOMIC, ATOMIC_CREDIT
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.rules import sources
from hopsense.datasets_scripts.rules.attach import attach_rules, choose_rules, has_rules, text_columns
from hopsense.datasets_scripts.rules.cache import cached_vectors
from hopsense.datasets_scripts.rules.policy import load_policy
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.metrics.scoring import score_classification
from hopsense.modeling import mhka, policy
from hopsense.modeling.mhka.input_formats import CIP, INPUT_FORMATS
from hopsense.modeling.near_positions import use_near_positions
from hopsense.train.mhka import RULE_PRESETS, SIZES, MHKAArguments
from hopsense.train.run.backbone import freeze_lower_layers, misfit
from hopsense.train.run.identity import content_of, public_name
from hopsense.train.run.pace import eval_batch_size
from hopsense.train.run.rows import check_shortened, limit_rows, train_and_validation
from hopsense.train.run.trainer import Job

logger = logging.getLogger(__name__)

_SHAPES = ("knowledge_size", "knowledge_layers", "reasoning_layers")
_CLASSES: dict[tuple[bool, bool], Any] = {  # by whether the model is paired, and whether it chooses among options
    (False, False): mhka.MHKAForSequenceClassification,
    (False, True): mhka.MHKAForMultipleChoice,
    (True, False): policy.PairedForSequenceClassification,
    (True, True): policy.PairedForMultipleChoice,
}
Knowledge = tuple[DatasetDict, dict[str, Any]]  # the rows with their rules, and what the record says of those


def prepare(args: MHKAArguments) -> Job:
    splits, provenance = load_splits(**args.data, kind="classification")
    task = provenance["task"]
    _check_model_is_named(splits["train"], args)
    input_format = _input_format(splits["train"], args)
    model = _model(args, INPUT_FORMATS[input_format].multiple_choice, splits["train"].features["label"].names)
    freeze_lower_layers(model.encoder.base_model, args.frozen_layers)
    if not (args.activation_checkpointing or args.torch_compile):
        use_near_positions(model.encoder)
    labels = list(model.config.id2label.values())
    splits = DatasetDict({name: _relabelled(rows, labels) for name, rows in splits.items() if name != "test"})
    processor = _processor(args, _variant(input_format, args, model.config.keeps_head))
    train, validation = limit_rows(*train_and_validation(splits), args)
    rows, knowledge = DatasetDict(train=train, validation=validation), None
    if args.use_knowledge:
        shared = _add_policy(rows, processor, args, task) if processor.reads_policies else None
        rows, knowledge = shared or _add_rules(
            rows, processor, args, task, choose_rules(splits, args.rules, bool(task))
        )
    teacher = copy.copy(processor)
    teacher.max_rules = min(args.max_rules, args.max_training_rules)
    lengths, shortened = _measure(rows["train"], teacher)
    check_shortened(shortened, args, task, "max_length", *["max_knowledge_length"] * (not args.is_paired))
    logger.info(f"Training on {len(train):,} rows, with {len(validation):,} for evaluation.")
    collate = partial(collate_rows, processor=teacher, weights=_label_weights(train) if args.balance_labels else None)
    evaluate = partial(predict, model=model, processor=processor, batch_size=eval_batch_size(args, model))
    job = Job(model, processor, rows["train"], rows["validation"], collate, evaluate, score, provenance, knowledge)
    job.knowledge_content = _content(processor) if processor.rules else (knowledge or {}).get("fingerprint")
    job.details = {"input_fields": processor.input_fields, "labels": labels, "texts_shortened": shortened}
    job.lengths, job.can_shard = lengths if args.group_by_length else None, not args.is_paired
    job.is_light = not args.is_paired  # The paired model's batches need a sentence encoder.
    return job


def collate_rows(rows: list[dict[str, Any]], processor: Any, weights: torch.Tensor | None = None) -> dict[str, Any]:
    labels = torch.tensor([row["label"] for row in rows])
    batch = {**processor.collate(_taught(rows, processor)), "labels": labels}
    return batch if weights is None else batch | {"row_weights": weights[labels]}


def _taught(rows: list[dict[str, Any]], processor: Any) -> list[Any]:
    """Encode training rows. The paired model always reads the rule that decides."""
    return processor.encode(rows, teach=True) if processor.reads_policies else processor.encode(rows)


def _label_weights(train: Dataset) -> torch.Tensor:
    """Every label that occurs gets the same total, and the rows' mean is 1."""
    counts = torch.tensor(list(train["label"])).bincount()
    return len(train) / counts.count_nonzero() / counts.clamp(min=1)


def predict(rows: Dataset, model: Any, processor: Any, batch_size: int) -> list[list[float]]:
    """Each row's logits. Rows of like length go together."""
    examples = processor.encode(rows.to_list())
    order = sorted(range(len(examples)), key=lambda index: max(map(len, examples[index].input_ids)))
    logits: dict[int, list[float]] = {}
    for start in tqdm(range(0, len(order), batch_size), "Evaluating", leave=False):
        indices = order[start : start + batch_size]
        batch = processor.collate([examples[index] for index in indices]).to(model.device)
        logits.update(zip(indices, model(**batch).logits.float().tolist(), strict=True))
    return [logits[index] for index in range(len(examples))]


def score(rows: Dataset, results: list[list[float]]) -> dict[str, Any]:
    logits = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, results)), True, -torch.inf)  # Options may vary.
    labels = list(rows["label"])
    loss = torch.nn.functional.cross_entropy(logits, torch.tensor(labels)).item()
    return {"loss": loss, **score_classification(logits.argmax(-1).tolist(), labels)}


def _check_model_is_named(rows: Dataset, args: MHKAArguments) -> None:
    """Data never chooses the model. Where it suits another than the default, the user is asked to name one."""
    is_named = args.init_from or args.chosen.keys() & {"knowledge_mode", "use_knowledge"}
    if "deciding_rule" in rows.features and not is_named:
        raise RequestError(
            "In these rows a rule decides, which suits the paired model. Name the model to train: --knowledge_mode "
            "paired (or the recipe mhka-rules), or --knowledge_mode attention for the paper's MHKA."
        )


def _input_format(rows: Dataset, args: MHKAArguments) -> str:
    """A task's layout goes with its columns, so a user's file that has them is laid out in the same way."""
    columns = text_columns(rows)
    of_tasks = {task.columns: task.input_format for task in TASKS.values()}
    name = of_tasks.get(columns) or ("text-pair" if "text_pair" in columns else "text")
    if name != CIP and args.cip_format not in ("auto", "full") and "cip_format" not in args.derived:
        raise RequestError(f"--cip_format is for CIP's columns, and this data has {', '.join(columns)}. Leave it out.")
    return name


def _variant(input_format: str, args: MHKAArguments, keeps_head: bool) -> str:
    """An inference head can judge CIP from the start if it reads a premise and a hypothesis."""
    if input_format != CIP:
        args.cip_format = "auto"
        return input_format
    if args.cip_format == "auto":
        args.cip_format = "inference" if keeps_head else "full"
    return f"{CIP}-{args.cip_format}".removesuffix("-full")


def _model(args: MHKAArguments, multiple_choice: bool, labels: list[str]) -> Any:
    model_class = _CLASSES[args.is_paired, multiple_choice]
    stored = AutoConfig.from_pretrained(args.init_from or args.backbone)
    if stored.model_type in ("mhka", "paired") and not args.init_from:
        raise RequestError(f"--backbone takes an encoder, and {args.backbone} is one of our models. Use --init_from.")
    settings: dict[str, Any] = {"use_knowledge": args.knowledge_mode in ("attention", "paired")}
    settings |= {"dropout": args.knowledge_dropout, "max_context_length": max(args.max_length, 512), **args.loading}
    if not args.is_paired:
        settings |= {name: getattr(args, name) for name in SIZES}
        settings["knowledge_size"] = args.knowledge_size or stored.get_text_config().hidden_size
    if not args.init_from:
        return model_class.from_backbone(args.backbone, pretrained=args.pretrained, **_named(labels), **settings)
    if args.is_paired != (stored.model_type == "paired") and (stored.use_knowledge or not args.is_paired):
        raise misfit(args, {"knowledge_mode": "attention" if args.is_paired else "paired"})
    if args.knowledge_mode == "attention" and stored.use_knowledge:
        shapes = {name: getattr(stored, name) for name in _SHAPES if getattr(stored, name) != settings[name]}
        room = {"max_knowledge_length": stored.max_knowledge_length, "max_length": stored.max_context_length}
        if shapes := shapes | {name: most for name, most in room.items() if getattr(args, name) > most}:
            raise misfit(args, shapes)
        settings |= {name: getattr(stored, name) for name in ("max_knowledge_length", "max_context_length")}
    # Rows with some of the checkpoint's labels, or with all of them and more, keep its head. Others get a new one.
    known = {label.casefold(): label for _, label in sorted(stored.id2label.items())}
    new = [label for label in labels if label.casefold() not in known]
    keeps_labels = not (multiple_choice or stored.multiple_choice) and len(new) in (0, len(labels) - len(known))
    settings |= _named([*known.values(), *new] if keeps_labels else labels)
    model = model_class.from_pretrained(args.init_from, ignore_mismatched_sizes=True, **settings)
    if keeps_labels and new:
        weights, earlier = model.state_dict(), model_class.from_pretrained(args.init_from).state_dict()
        for name in weights.keys() & {"classifier.weight", "classifier.bias", "from_head.weight"}:
            weights[name][: len(known)] = earlier[name]
    if args.knowledge_mode == "attention" and not stored.use_knowledge:
        model.knowledge_encoder.start_from(model.get_input_embeddings().weight)
    return model


def _processor(args: MHKAArguments, input_format: str) -> Any:
    tokenizer = AutoTokenizer.from_pretrained(args.init_from or args.backbone)
    both: Any = {"input_format": input_format, "knowledge_mode": args.knowledge_mode, "max_length": args.max_length}
    if args.is_paired:
        return policy.PairedProcessor(
            tokenizer, max_rules=args.max_rules, sentence_encoder=args.sentence_encoder, **both
        )
    return mhka.MHKAProcessor(tokenizer, max_knowledge_length=args.max_knowledge_length, **both)


def _named(labels: list[str]) -> dict[str, Any]:
    return {"id2label": dict(enumerate(labels)), "label2id": {label: index for index, label in enumerate(labels)}}


def _relabelled(rows: Dataset, labels: list[str]) -> Dataset:
    """The rows, with their labels numbered as the model numbers them."""
    if (names := rows.features["label"].names) == labels:
        return rows
    numbers = [[label.casefold() for label in labels].index(name.casefold()) for name in names]
    column = [numbers[label] for label in rows["label"]]
    return rows.remove_columns("label").add_column("label", column, feature=ClassLabel(names=labels))


def _add_policy(rows: DatasetDict, processor: Any, args: MHKAArguments, task: str | None) -> Knowledge | None:
    """Give the processor the rules that all rows share: a file's, the task's book, or those of --init_from."""
    if args.rules not in RULE_PRESETS and Path(args.rules).is_file() and not sources.is_about_events(args.rules):
        name, processor.policy = Path(args.rules).name, load_policy(args.rules)
    elif args.rules == "auto" and task in TASKS and (book := TASKS[task].policy):
        name, processor.policy = f"the book of {TASKS[task].title}", book()
    elif args.rules == "auto" and args.init_from and not has_rules(rows["train"]):
        name, processor.policy = "the policy of its first checkpoint", processor.from_pretrained(args.init_from).policy
    if processor.policy is None:
        return None
    rows = DatasetDict({key: split.remove_columns([*{"rules"} & set(split.features)]) for key, split in rows.items()})
    description = {"trained_on": "policy", "source": "policy", "name": name, "fingerprint": digest(processor.policy)}
    return rows, description | {"rules": len(processor.policy), "sentence_encoder": public_name(args.sentence_encoder)}


def _add_rules(rows: DatasetDict, processor: Any, args: MHKAArguments, task: str | None, choice: str) -> Knowledge:
    """Give the rows their rules, which `choice` names, and give the processor its source of rules for new text."""
    earlier = processor.from_pretrained(args.init_from) if args.init_from else None
    is_attached, source = choice == "attached", None
    is_named = is_attached and "serving_rules" in args.chosen
    if earlier and args.rules == "auto" and not is_named:
        source = _with_encoder(earlier.rules, args.chosen.get("sentence_encoder"))
    # ATOMIC's rules may stand in for those of a task, which are of their kind, but never for a user's own.
    name = choice if not is_attached else args.serving_rules if is_named or (task and not args.is_paired) else None
    try:
        source = source or (name and sources.load_rule_source(name, args.sentence_encoder))
    except OSError as error:
        if is_named or not is_attached:
            raise
        notify(f"The checkpoint will have no rule source, so its inputs must bring `rules`: {error}")
    if not source:
        return rows, {"trained_on": "attached", "source": None}
    processor.rules = source
    if earlier and earlier.rules and "use_parser" in args.derived:
        processor.parser = earlier.parser
    elif args.use_parser:
        processor.parser = sources.load_event_parser()
    description = {"trained_on": choice if is_attached else source.kind, "source": source.kind}
    description |= {"name": public_name(source.name), "fingerprint": source.fingerprint}
    description["parser"] = processor.parser.name
    if source.kind == "retrieval":
        description |= {"events": len(source.table), "sentence_encoder": public_name(source.encoder)}
    if source.name in (sources.ATOMIC, sources.ATOMIC_SAMPLE):
        description |= {"credit": ATOMIC_CREDIT, "license": ATOMIC["train"].license}
    if not is_attached:
        return attach_rules(rows, source, processor.parser), description
    description["note"] = (
        f"It was trained on the rules that came with its data. For new text it finds rules by {source.kind} from "
        f"{description['name']}. The two differ, so its scores may not carry over."
    )
    return rows, description


def _with_encoder(source: Any, encoder: str | None) -> Any:
    """A checkpoint's rule source, indexed anew if --sentence_encoder names another than its own."""
    if not isinstance(source, mhka.RetrievedRules) or encoder is None or encoder == source.encoder:
        return source
    settings: dict[str, Any] = source.settings | {"encoder": encoder}
    return mhka.RetrievedRules(source.table, cached_vectors(list(source.table), encoder), **settings)


def _content(processor: Any) -> list[Any]:
    if isinstance(source := processor.rules, mhka.RetrievedRules):
        return [digest(source.table), content_of(source.encoder) or source.encoder, source.votes, processor.parser.name]
    return [content_of(source.name) or source.fingerprint, processor.parser.name]


def _measure(train: Dataset, processor: Any) -> tuple[list[int], int]:
    """Each row's length, and how many are cut. A row that cannot be learnt stops the run before it starts."""
    lengths, shortened, names = list[int](), 0, [name.lower() for name in train.features["label"].names]
    needs_rules = processor.reads_policies and policy.NOT_COVERED in names
    for batch in tqdm(train.with_format("arrow").iter(500), "Checking rows", -(-len(train) // 500), False, delay=3):
        for row, example in zip(rows := batch.to_pylist(), _taught(rows, processor), strict=True):
            lengths.append(max(map(len, example.input_ids)))
            # A long rule is read by its part that is nearest to the case, after training as well.
            shortened += example.shortened and all(choice.is_whole for choice in getattr(example, "chosen", ()))
            if needs_rules and not example.rules and names[row["label"]] != policy.NOT_COVERED:
                raise SourceError(
                    f"Training row {len(lengths)} has no rules, so it can only be {policy.NOT_COVERED!r}, and it "
                    f"is {names[row['label']]!r}. Give it `rules`, or give all rows a policy with --rules FILE."
                )
    return lengths, shortened
