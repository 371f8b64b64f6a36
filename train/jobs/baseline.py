"""The data, models and batches of the systems that the papers compare with, for the training loop."""

from functools import partial
from typing import Any

import torch
from datasets import Dataset, DatasetDict
from transformers import AutoTokenizer, GenerationConfig

from hopsense.core.errors import RequestError
from hopsense.core.places import digest
from hopsense.datasets_scripts.graphs.loading import load_graph
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks import anli, seg
from hopsense.datasets_scripts.tasks.record import letters
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.modeling.baselines import Baseline, writer_forcing
from hopsense.modeling.baselines.choice import ChoiceModel
from hopsense.modeling.baselines.comet_emb import CometEmbModel, CometEmbProcessor
from hopsense.modeling.baselines.encoders import PAD
from hopsense.modeling.baselines.modeling_seq2seq import Seq2SeqConfig, Seq2SeqModel
from hopsense.modeling.baselines.processing_choice import ChoiceProcessor, graded_lists
from hopsense.modeling.baselines.processing_seq2seq import Seq2SeqProcessor, neighbour_table, train_tokenizer
from hopsense.train.baseline import CHOOSERS, BaselineArguments
from hopsense.train.jobs import grf_evaluation, mhka
from hopsense.train.run.identity import public_name
from hopsense.train.run.rows import check_shortened, limit_rows, train_and_validation
from hopsense.train.run.trainer import Job

Parts = tuple[Any, Any, dict[str, Any] | None]  # a model, its processor, and what the record says of its knowledge


def prepare(args: BaselineArguments) -> Job:
    chooses = args.system in CHOOSERS
    splits, provenance = load_splits(**args.data, kind="classification" if chooses else "generation")
    train, validation = limit_rows(*train_and_validation(splits), args, provenance["task"])
    if chooses:
        model, processor, knowledge = _chooser(args, splits)
        stories = [" ".join(row[name] for name in ("obs1", hyp, "obs2")) for row in train for hyp in ("hyp1", "hyp2")]
        shortened = sum(len(ids) > args.max_source_length for ids in processor.tokenizer(stories)["input_ids"])
        check_shortened(shortened, args, provenance["task"], "max_source_length")
        collate, score = processor, mhka.score
    else:
        model, processor, knowledge = _comet_emb(args) if args.system == "comet-emb" else _recurrent(args, train)
        collate = _collator(args, processor, train, provenance)
        score = partial(grf_evaluation.score, task=provenance["task"])
        model.generation_config = GenerationConfig(
            eos_token_id=processor.tokenizer.eos_token_id,
            pad_token_id=processor.tokenizer.pad_token_id,
            decoder_start_token_id=PAD if model.config.is_encoder_decoder else None,
            use_cache=True,
            num_beams=args.num_beams,
            max_new_tokens=args.max_new_tokens,
        )
    baseline = Baseline(model, processor, args.eval_batch_size)
    job = Job(model, processor, train, validation, collate, partial(predict, baseline=baseline), score, provenance)
    job.knowledge, job.knowledge_content, job.can_shard = knowledge, (knowledge or {}).get("fingerprint"), False
    if args.system == "l2r2":  # The record counts the rows, and not the lists that they make.
        job.train = Dataset.from_list(graded_lists(train))
        job.details["data"] = provenance | {"rows_used": {"train": len(train), "validation": len(validation)}}
    return job


def predict(rows: Dataset, baseline: Baseline) -> list[Any]:
    """Each row's scores of its hypotheses, or its text and the likelihood of its references."""
    if "label" in rows.features:
        return baseline.scores(rows.select_columns([*anli.COLUMNS]).to_list())
    losses = baseline.losses(rows.select_columns(["source", "references"]).to_list())
    written = zip(baseline.write(rows["source"][:]), losses, strict=True)
    return [grf_evaluation.Result(text, -loss, tokens, 0) for text, (loss, tokens) in written]


def _recurrent(args: BaselineArguments, train: Dataset) -> Parts:
    texts = (text for name in ("source", "references") for cell in train[name][:] for text in cell)
    tokenizer = train_tokenizer(texts, args.vocab_size)
    graph = load_graph(args.graph) if args.system == "ie-ga" else None
    sentences = max(2, *map(len, train["source"][:])) if graph else 1
    processor = Seq2SeqProcessor(tokenizer, sentences, args.max_source_length, args.max_target_length)
    config = Seq2SeqConfig(
        vocab_size=len(tokenizer),
        hidden_size=args.hidden_size,
        copying=args.system == "seq2seq",
        num_relations=2 * len(graph.relations) if graph else 0,
    )
    model = Seq2SeqModel(config)
    if not graph:
        return model, processor, None
    model.encoder.neighbours.copy_(neighbour_table(tokenizer, graph, config.num_neighbours))
    return model, processor, {name: getattr(graph, name) for name in ("kind", "fingerprint", "credit", "license")}


def _comet_emb(args: BaselineArguments) -> Parts:
    comet = str(args.comet)
    tokenizers = AutoTokenizer.from_pretrained(args.backbone), AutoTokenizer.from_pretrained(comet)
    processor = CometEmbProcessor(*tokenizers, args.max_source_length, args.max_target_length)
    model = CometEmbModel.from_backbone(args.backbone, comet, **args.loading)
    return model, processor, {"kind": "COMET", "credit": public_name(comet), "license": "its own"}


def _collator(args: BaselineArguments, processor: Any, train: Dataset, provenance: dict[str, Any]) -> Any:
    """Check the texts' lengths, and make the function that turns rows into a batch with a pair for each reference."""
    parts = (source if args.system == "ie-ga" else [" ".join(source)] for source in train["source"][:])
    sources = processor.tokenizer([text for own in parts for text in own])["input_ids"]
    targets = processor.tokenizer([text for own in train["references"][:] for text in own])["input_ids"]
    shortened = sum(len(ids) > args.max_source_length for ids in sources)
    shortened += sum(len(ids) > args.max_target_length for ids in targets)
    check_shortened(shortened, args, provenance["task"], "max_source_length", "max_target_length")
    if args.system != "writer-forcing":
        return partial(collate_pairs, processor=processor)
    tokens = torch.tensor([token for ids in targets for token in (*ids, processor.tokenizer.eos_token_id)])
    counts = tokens.bincount(minlength=len(processor.tokenizer))
    weights = writer_forcing.inverse_frequency_weights(counts, args.frequency_power)
    return partial(collate_pairs, processor=processor, weights=weights, phrases=args.key_phrases)


def collate_pairs(rows: list[dict[str, Any]], processor: Any, weights: Any = None, phrases: int = 0) -> dict[str, Any]:
    sources = [row["source"] for row in rows for _ in row["references"]]
    batch = dict(processor(sources, [text for row in rows for text in row["references"]]))
    if phrases:
        texts, width = [" ".join(source) for source in sources], batch["input_ids"].shape[-1]
        batch["key_scores"] = writer_forcing.key_scores(processor.tokenizer, texts, phrases, width)
        batch["label_weights"] = weights[batch["labels"].clamp(min=PAD)]
    return batch


def _chooser(args: BaselineArguments, splits: DatasetDict) -> Parts:
    if not set(anli.COLUMNS) <= set(splits["train"].features) or len(splits["train"].features["label"].names) != 2:
        raise RequestError(f"{args.system} needs rows with {', '.join(anli.COLUMNS)} and a label, as --task anli has.")
    corpus, knowledge = _stories(splits, args.keep_own_stories) if args.system == "mcqueen" else ([], None)
    tokenizer, concatenate = AutoTokenizer.from_pretrained(args.backbone), args.combine == "concat"
    processor = ChoiceProcessor(tokenizer, corpus, args.num_sentences, concatenate, args.max_source_length)
    return ChoiceModel.from_backbone(args.backbone, args.combine, **args.loading), processor, knowledge


def _stories(splits: DatasetDict, keep_own: bool) -> tuple[list[str], dict[str, Any]]:
    """ROCStories' sentences. αNLI was made from those stories, and a row's own story would give its answer away."""
    found, provenance = load_splits(next(name for name, task in TASKS.items() if task is seg.TASK), kind="generation")
    stories = [row["source"] + row["references"] for rows in found.values() for row in rows.to_list()]
    taken = {letters(text) for rows in splits.values() for name in ("obs1", "obs2") for text in rows[name][:]}
    kept = [story for story in stories if keep_own or not taken & {letters(story[0]), letters(story[-1])}]
    if not (corpus := list(dict.fromkeys(sentence for story in kept for sentence in story))):
        raise RequestError("Every story is one that the rows were made from. Give --keep_own_stories to use them.")
    knowledge = {"kind": "stories", "stories": len(kept), "left_out": len(stories) - len(kept)}
    knowledge |= {"fingerprint": digest(corpus), "credit": provenance["credit"], "license": provenance["license"]}
    return corpus, knowledge
