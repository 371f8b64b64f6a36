"""GRF's data, model and batches for the training loop."""

import logging
import re
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from tqdm.auto import tqdm
from transformers import AutoTokenizer, GenerationConfig

from hopsense.datasets_scripts.graphs.attach import SUBGRAPH, attach_subgraphs, find_matcher, training_vocabulary
from hopsense.datasets_scripts.graphs.loading import load_graph
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.modeling.graph.words import find_relation
from hopsense.modeling.grf import ConceptGraph, GRFForCausalLM, GRFProcessor
from hopsense.modeling.grf.batching import Example
from hopsense.modeling.guide import Guide
from hopsense.train.jobs import grf_evaluation
from hopsense.train.run.backbone import backbone_of, misfit
from hopsense.train.run.freezing import freeze_lower_layers
from hopsense.train.run.rows import limit_rows, train_and_validation
from hopsense.train.run.trainer import Job
from hopsense.train.settings.grf import MODEL_SETTINGS, PROCESSOR_SETTINGS, GRFArguments

logger = logging.getLogger(__name__)

_MIN_NEW_TOKENS = 32
_SHAPES = ("graph_width", "num_graph_layers", "hops", "hop_embeddings", "use_flow", "learn_scale")


def prepare(args: GRFArguments) -> Job:
    splits, provenance = load_splits(
        args.task,
        dataset=args.dataset,
        train_file=args.train_file,
        validation_file=args.validation_file,
        kind="generation",
        source_column=args.source_column,
        target_column=args.target_column,
    )
    task = TASKS.get(provenance["task"])
    train, validation = train_and_validation(splits)
    earlier = GRFProcessor.from_pretrained(args.init_from) if args.init_from else None
    graph = _graph(args, task is not None, earlier)
    model = _model(args, graph)
    settings = {name: getattr(args, name) for name in (*PROCESSOR_SETTINGS, "use_chat_template")}
    if earlier:
        settings["begin_marker"] = earlier.begin_marker
        if args.use_chat_template is None:
            settings["use_chat_template"] = earlier.use_chat_template
    processor = GRFProcessor(
        earlier.tokenizer if earlier else AutoTokenizer.from_pretrained(args.backbone),
        graph,
        matcher=_matcher(args, graph, earlier),
        vocabulary=training_vocabulary(train, graph) if graph else None,
        relations=model.config.relations,
        input_fields=task.input_fields if task else [args.source_column.capitalize()],
        guide=Guide.from_pretrained(args.guide) if args.guide else None,
        encoder_decoder=model.config.is_encoder_decoder,
        **settings,
    )
    if processor.use_chat_template:
        logger.info("Sources go through the backbone's chat template. `--use_chat_template false` leaves it out.")

    train, validation = limit_rows(train, validation, args)
    if args.guide:
        train, validation = _supported(_attach_guided(train, processor)), _attach_guided(validation, processor)
    elif graph:
        train, validation = (attach_subgraphs(rows, processor.extractor, args.num_proc) for rows in (train, validation))
    tidy = tidies_targets(args.tidy_targets, provenance["task"])
    pairs, longest_target, longest_pair = _measure(train, processor, tidy)
    packs = args.pack and takes_block_mask(model, processor, longest_pair)
    if args.pack and not packs and not processor.encoder_decoder:
        logger.info("This backbone cannot take a block mask over these texts, so batches are padded and not packed.")
    end, end_of_text = processor.end_token_id, processor.tokenizer.eos_token_id
    model.generation_config = GenerationConfig(
        eos_token_id=end if end == end_of_text else [end, end_of_text],
        pad_token_id=end,
        decoder_start_token_id=model.config.decoder_start,
        use_cache=True,  # Trainer turns it off in the model's config
        num_beams=args.num_beams,
        max_new_tokens=args.max_new_tokens or max(longest_target, _MIN_NEW_TOKENS),
    )
    _check_length(model, longest_pair)
    freeze_lower_layers(backbone_of(model).base_model, args.frozen_layers)
    logger.info(f"Training on {len(train):,} sources ({pairs:,} pairs), with {len(validation):,} for evaluation.")

    collate = partial(collate_rows, processor=processor, tidy=tidy, pack=packs)
    return Job(
        model=model,
        processor=processor,
        train=train,
        validation=validation,
        collate=collate,
        predict=partial(
            grf_evaluation.predict,
            model=model,
            processor=processor,
            collate=partial(collate, pack=packs_any_length(model, packs)),
            batch_size=args.per_device_eval_batch_size,
        ),
        score=partial(grf_evaluation.score, protocol=task.protocol if task else None),
        data=provenance,
        knowledge=_describe(graph, processor) if graph else None,
        knowledge_content=[graph.fingerprint, processor.extractor.matcher.signature] if graph else None,
        details={"train_pairs": pairs, "packed": packs},
    )


def _attach_guided(rows: Dataset, processor: GRFProcessor) -> Dataset:
    subgraphs: list[Any] = []
    for source in tqdm(rows["source"], "Asking the guide", leave=False):
        subgraphs += processor.subgraphs([source]) or ()
    column = [{name: subgraph[name] for name in SUBGRAPH} for subgraph in subgraphs]
    rows = rows.select_columns([name for name in rows.column_names if name != "subgraph"])
    return rows.add_column("subgraph", column, feature=SUBGRAPH)


def _supported(train: Dataset) -> Dataset:
    """The rows whose target names an answer of the guide's. The others would teach the model to invent."""

    def is_supported(row: dict[str, Any]) -> bool:
        names, heads = row["subgraph"]["concepts"], set(row["subgraph"]["heads"])
        answers = [name for node, name in enumerate(names) if node not in heads]
        return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", t) for name in answers for t in row["references"])

    kept = [index for index, row in enumerate(train) if is_supported(row)]
    if not kept:
        raise ValueError(
            "No target names an answer that the guide gives to its source, spelt as the graph has it. With --guide, "
            "sources are questions: try one with `hopsense ask`."
        )
    if len(kept) < len(train):
        logger.warning(
            f"{len(train) - len(kept):,} of {len(train):,} training rows are left out: the guide declined the "
            "question, or the target names none of its first answers."
        )
    return train.select(kept)


def tidies_targets(setting: bool | None, task: str | None) -> bool:
    return (task in TASKS and TASKS[task].tidy_targets) if setting is None else setting


def tidy_sentence(text: str) -> str:
    """A capital and a full stop. Where references mix both styles, one style wastes no probability."""
    text = text.strip()
    return text[:1].upper() + text[1:] + ("" if text.rstrip("\"')").endswith((".", "!", "?")) else ".")


def collate_rows(rows: list[dict[str, Any]], processor: GRFProcessor, tidy: bool, pack: bool) -> dict[str, Any]:
    subgraphs = [row["subgraph"] for row in rows] if processor.graph else None
    return dict(processor.collate(_encode(rows, subgraphs, processor, tidy), pack))


@torch.no_grad()
def takes_block_mask(model: GRFForCausalLM, processor: GRFProcessor, longest_pair: int) -> bool:
    """Whether packing leaves the loss as it is. It is tried, since recurrent layers and ALiBi fail without a word."""
    if not model.can_pack or longest_pair > (_sliding_window(model) or longest_pair):
        return False
    examples = processor.encode(["One source, read first.", "Another."], None, [["A target.", "More."], ["The end."]])
    training = model.training
    model.eval()
    try:
        packed, padded = (
            model(**processor.collate(examples, pack).to(model.device), skip_logits=True).token_log_probs.sort().values
            for pack in (True, False)
        )
    except (RuntimeError, ValueError, TypeError, IndexError):
        return False
    finally:
        model.train(training)
    return torch.allclose(packed, padded, atol=1e-3)


def packs_any_length(model: GRFForCausalLM, packed_in_training: bool) -> bool:
    """For held-out rows, which may be longer than a sliding window that the training rows kept within."""
    return packed_in_training and model.can_pack and not _sliding_window(model)


def _sliding_window(model: GRFForCausalLM) -> int | None:
    return getattr(model.config.get_text_config(), "sliding_window", None)


def _encode(rows: list[dict[str, Any]], subgraphs: Any, processor: GRFProcessor, tidy: bool) -> list[Example]:
    targets = [[tidy_sentence(text) if tidy else text for text in row["references"]] for row in rows]
    return processor.encode([row["source"] for row in rows], subgraphs, targets)


def _measure(train: Dataset, processor: GRFProcessor, tidy: bool) -> tuple[int, int, int]:
    """The number of pairs, the length that 99.9% of the targets keep to, and the most positions that one takes."""
    targets: list[int] = []
    longest_pair = shortened = 0
    batches = train.select_columns(["source", "references"]).with_format("arrow").iter(1000)
    examples = (example for batch in batches for example in _encode(batch.to_pylist(), None, processor, tidy))
    for index, example in enumerate(examples):
        if example.shortened and processor.graph:  # a long name of the subgraph may lift the limit
            [example] = _encode([row := train[index]], [row["subgraph"]], processor, tidy)
        targets += map(len, example.targets)
        lengths = processor.prompt_length(example), max(map(len, example.targets))
        longest_pair = max(longest_pair, max(lengths) if processor.encoder_decoder else sum(lengths))
        shortened += example.shortened
    processor.report_shortened(shortened)
    return len(targets), sorted(targets)[len(targets) * 999 // 1000], longest_pair


def _check_length(model: GRFForCausalLM, longest_pair: int) -> None:
    limit = model.config.max_positions
    if limit is not None and longest_pair > limit:
        raise ValueError(
            f"A source with its target has {longest_pair} tokens, and the backbone has {limit} positions. "
            "Lower --max_source_length or --max_target_length."
        )


def _graph(args: GRFArguments, on_a_task: bool, earlier: GRFProcessor | None) -> ConceptGraph | None:
    if not args.use_graph:
        return None
    if args.graph is None and earlier and earlier.graph:
        return earlier.graph
    if args.graph is None and not on_a_task:
        raise ValueError("Give --graph FILE, or --graph conceptnet, or --use_knowledge false for the baseline.")
    return load_graph(args.graph or "conceptnet", args.relations)


def _matcher(args: GRFArguments, graph: ConceptGraph | None, earlier: GRFProcessor | None) -> Any:
    if graph is None:
        return "auto"
    if "matcher" in args.derived and earlier and earlier.graph and earlier.graph.fingerprint == graph.fingerprint:
        return earlier.matcher
    return find_matcher(graph, args.matcher)


def _model(args: GRFArguments, graph: ConceptGraph | None) -> GRFForCausalLM:
    settings = {name: getattr(args, name) for name in MODEL_SETTINGS}
    if not args.init_from:
        return GRFForCausalLM.from_backbone(args.backbone, graph, **args.loading, **settings)
    earlier = GRFForCausalLM.from_pretrained(args.init_from, **args.loading)
    if not (graph and earlier.config.use_graph):
        return GRFForCausalLM.from_backbone(earlier.language_model, graph, **settings)
    if args.relations_by_name != earlier.config.relations_by_name:
        logger.warning("--init_from reads relations in another way, so only its backbone is kept.")
        return GRFForCausalLM.from_backbone(earlier.language_model, graph, **settings)
    are_known = all(find_relation(name, earlier.config.relations or ()) is not None for name in graph.relations)
    if not (args.relations_by_name or are_known):
        logger.warning("The graph has relations that are new to --init_from, so only its backbone is kept.")
        return GRFForCausalLM.from_backbone(earlier.language_model, graph, **settings)
    kept = {"relations": earlier.config.relations, "initial_scale": earlier.config.initial_scale}
    model = GRFForCausalLM.from_backbone(earlier.language_model, **kept, **settings)
    try:
        model.load_state_dict(earlier.state_dict())
    except RuntimeError:
        stored = {name: getattr(earlier.config, name) for name in _SHAPES}
        raise misfit(args, {name: value for name, value in stored.items() if value != settings[name]}) from None
    return model


def _describe(graph: ConceptGraph, processor: GRFProcessor) -> dict[str, Any]:
    return {
        "kind": graph.kind,
        "concepts": graph.num_concepts,
        "edges": graph.num_edges,
        "fingerprint": graph.fingerprint,
        "matcher": processor.extractor.matcher.signature,
        "credit": graph.credit,
        "license": graph.license,
    }
