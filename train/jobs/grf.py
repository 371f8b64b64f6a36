"""GRF's data, model and batches for the training loop."""

import logging
import re
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from tqdm.auto import tqdm
from transformers import AutoTokenizer, GenerationConfig

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.graphs.attach import SUBGRAPH, attach_subgraphs, find_matcher, training_vocabulary
from hopsense.datasets_scripts.graphs.loading import load_graph
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.modeling.graph.words import find_relation
from hopsense.modeling.grf import ConceptGraph, GRFForCausalLM, GRFProcessor
from hopsense.modeling.grf.batching import Example, locate_labels
from hopsense.modeling.guide import Guide
from hopsense.train.grf import MODEL_SETTINGS, PROCESSOR_SETTINGS, GRFArguments
from hopsense.train.jobs import grf_evaluation
from hopsense.train.run.backbone import backbone_of, freeze_lower_layers, misfit
from hopsense.train.run.pace import eval_batch_size
from hopsense.train.run.rows import check_shortened, limit_rows, train_and_validation
from hopsense.train.run.trainer import Job

logger = logging.getLogger(__name__)

_MIN_NEW_TOKENS = 32
_SHAPES = ("graph_width", "num_graph_layers", "hops", "hop_embeddings", "use_flow", "learn_scale", "relations_by_name")
_RELATIONS = "graph_encoder.relation_embeddings.weight"


def prepare(args: GRFArguments) -> Job:
    splits, provenance = load_splits(**args.data, kind="generation")
    task = TASKS.get(provenance["task"])
    train, validation = train_and_validation(splits)
    earlier = GRFProcessor.from_pretrained(args.init_from) if args.init_from else None
    graph = _graph(args, task is not None, earlier)
    model = _model(args, graph)
    settings = {name: getattr(args, name) for name in (*PROCESSOR_SETTINGS, "use_chat_template")}
    for name in ("begin_marker", "use_chat_template") if earlier else ():
        settings[name] = getattr(earlier, name) if settings.get(name) is None else settings[name]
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

    train, validation = limit_rows(train, validation, args, provenance["task"])
    if args.guide:
        train, validation = _supported(_attach_guided(train, processor)), _attach_guided(validation, processor)
    elif graph:
        train, validation = (attach_subgraphs(rows, processor.extractor, args.num_proc) for rows in (train, validation))
    tidy = tidies_targets(args.tidy_targets, provenance["task"])
    pairs, shortened, longest_target, longest_pair = _measure(train, processor, tidy)
    check_shortened(shortened, args, provenance["task"], "max_source_length", "max_target_length")
    if longest_pair > (limit := model.config.max_positions or longest_pair):
        raise LimitError(
            f"A source with its target has {longest_pair} tokens, and the backbone has {limit} positions. "
            "Lower --max_source_length or --max_target_length."
        )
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
    freeze_lower_layers(backbone_of(model).base_model, args.frozen_layers)
    logger.info(f"Training on {len(train):,} sources ({pairs:,} pairs), with {len(validation):,} for evaluation.")

    collate = partial(collate_rows, processor=processor, tidy=tidy, pack=packs)
    held_out, size = partial(collate, pack=packs_any_length(model, packs)), eval_batch_size(args, model)
    predict = partial(grf_evaluation.predict, model=model, processor=processor, collate=held_out, batch_size=size)
    score = partial(grf_evaluation.score, task=provenance["task"])
    job = Job(model, processor, train, validation, collate, predict, score, provenance, is_light=True)
    job.details = {"train_pairs": pairs, "packed": packs, "texts_shortened": shortened}
    if graph:
        matcher = processor.extractor.matcher
        job.knowledge = {name: getattr(graph, name) for name in ("kind", "fingerprint", "credit", "license")}
        job.knowledge |= {"concepts": graph.num_concepts, "edges": graph.num_edges, "matcher": matcher.signature}
        job.knowledge_content = [graph.fingerprint, matcher.signature]
    return job


def _attach_guided(rows: Dataset, processor: GRFProcessor) -> Dataset:
    found = (processor.subgraphs([source]) or () for source in tqdm(rows["source"], "Asking the guide", leave=False))
    column = [{name: dict(subgraph)[name] for name in SUBGRAPH} for subgraphs in found for subgraph in subgraphs]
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
        raise RequestError(
            "No target names an answer that the guide gives to its source, spelt as the graph has it. With --guide, "
            "sources are questions: try one with `hopsense ask`."
        )
    if len(kept) < len(train):
        notify(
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
    batch = processor.collate(_encode(rows, subgraphs, processor, tidy), pack, return_tensors=None).data
    if "loss_places" not in batch:  # The processor leaves these out of a padded batch, which others may cut or edit.
        batch |= locate_labels(batch, ahead=0 if processor.encoder_decoder else 1)
    return {name: torch.as_tensor(array) for name, array in batch.items()}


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


def _measure(train: Dataset, processor: GRFProcessor, tidy: bool) -> tuple[int, int, int, int]:
    """Count the pairs and the cut texts, and measure the 99.9th percentile of targets and the longest pair."""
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
    return len(targets), shortened, sorted(targets)[len(targets) * 999 // 1000], longest_pair


def _graph(args: GRFArguments, on_a_task: bool, earlier: GRFProcessor | None) -> ConceptGraph | None:
    if not args.use_graph:
        return None
    if args.graph is None and earlier and earlier.graph:
        return earlier.graph
    if args.graph is None and not on_a_task:
        raise RequestError("Give --graph FILE, or --graph conceptnet, or --use_knowledge false for the baseline.")
    return load_graph(args.graph or "conceptnet", args.relations)


def _matcher(args: GRFArguments, graph: ConceptGraph | None, earlier: GRFProcessor | None) -> Any:
    if graph is None:
        return "auto"
    if "matcher" in args.derived and earlier and earlier.graph and earlier.graph.fingerprint == graph.fingerprint:
        return earlier.matcher
    return find_matcher(graph, args.matcher)


def _model(args: GRFArguments, graph: ConceptGraph | None) -> GRFForCausalLM:
    settings = {name: getattr(args, name) for name in MODEL_SETTINGS} | {"use_knowledge": args.use_graph}
    if not args.init_from:
        return GRFForCausalLM.from_backbone(args.backbone, graph, **args.loading, **settings)
    earlier = GRFForCausalLM.from_pretrained(args.init_from, **args.loading)
    config, weights = earlier.config, earlier.state_dict()
    if not (graph and config.use_knowledge and args.keep_graph_modules):
        return GRFForCausalLM.from_backbone(earlier.language_model, graph, **settings)
    if shapes := {name: getattr(config, name) for name in _SHAPES if getattr(config, name) != settings[name]}:
        raise misfit(args, shapes, ", or take only the backbone with --keep_graph_modules false")
    known = config.relations or []
    new = [name for name in graph.relations if find_relation(name, known) is None and not args.relations_by_name]
    settings |= {"relations": known + new, "initial_scale": config.initial_scale}
    model = GRFForCausalLM.from_backbone(earlier.language_model, None, **settings)
    if new:  # The table has a row for each hop, direction and relation, and the rows of the known relations stay.
        table = weights[_RELATIONS].unflatten(0, (-1, len(known)))
        fresh = model.state_dict()[_RELATIONS].unflatten(0, (-1, len(known + new)))[:, len(known) :]
        weights[_RELATIONS] = torch.cat([table, fresh], 1).flatten(0, 1)
        logger.info(f"These relations are new to {args.init_from}, and are added to it: {', '.join(new)}.")
    model.load_state_dict(weights)
    return model
