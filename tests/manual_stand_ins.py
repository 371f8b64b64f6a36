"""Tiny stand-ins for the files and models that the manual names. A folder takes the place of a Hub id of that name."""

import shutil
import sqlite3
from contextlib import closing
from itertools import product

import tiny_grf
import tiny_mhka
import torch
from manual_reader import ROOT, blocks
from publisher_files import DIMENSIONS, write, write_all_tasks
from tiny_guide import make_blind_encoder
from tiny_policy import LABELS, make_inference_encoder, make_policy_model, make_policy_processor

from hopsense import GRFForCausalLM, GRFProcessor, load_graph, load_policy
from hopsense.datasets_scripts.repository.export import export_tasks

FACTS = [("pencil", "lives_in", "wood"), ("Emma", "author", "Jane Austen"), ("milk", "kept in", "fridge")]
PAIRS = "source,target\n" + "Who is the author of Emma?,It is Jane Austen.\nWhere is milk kept?,In the fridge.\n" * 3
SHOP = """
create table Employee (EmployeeId integer primary key, Name text, Origin text);
create table Customer (CustomerId integer primary key, Name text, Country text, Zip, AccessToken, SupportRepId);
create table Product (ProductId integer primary key, Name text, Supplier text);
create table Invoice (InvoiceId integer primary key, CustomerId references Customer, Total text, InvoiceDate text);
create table InvoiceProduct (InvoiceId references Invoice, ProductId references Product);
insert into Employee values (1, 'Ann Lee', 'Chile');
insert into Customer values (1, 'Kim Roe', 'Peru', '02134', 'gate 4', 1);
insert into Product values (1, 'Chai', 'Leaf House'), (2, 'Tofu', 'Bean Works');
insert into Invoice values (1, 1, '9.80', '01/02/2024'), (2, 1, '4.50', '13/02/2024');
insert into InvoiceProduct values (1, 1), (2, 2);
"""
TURTLE = "@prefix : <http://example.org/> . :Emma :author :Jane_Austen .\n"
FILES = {
    "facts.csv": "\n".join(map(",".join, [("head", "relation", "tail"), *FACTS, ""])),
    "triples.tsv": "\n".join(map("\t".join, [("head", "relation", "tail"), *FACTS, ""])),
    "pairs.csv": PAIRS,
    "test.csv": "source,target\nWhere is milk kept?,In the fridge.\nWho wrote Emma?,Jane Austen did.\n",
    "questions.csv": "question,answers\n" + "Who is the supplier of Chai?,Leaf House\n" * 4,
    "labelled.csv": "text,label\n" + "I brought my dog.,forbidden\nI spent $5 on seeds.,allowed\n" * 3,
    "books.ttl": TURTLE,
    "facts.ttl": TURTLE,
    "predictions.txt": "It eats grass\nNo.\n",
    "ours.txt": "It eats grass\nNo.\n",
    "theirs.txt": "It drinks\nYes.\n",
    "policy.txt": blocks(ROOT / "docs/policy-model.md", "text")[0],
}
ATOMIC = f'event,{",".join(DIMENSIONS)}\nPersonX eats,"[""to rest""]"{",[]" * 8}\n'
VERDICTS = [
    ("Marta brought her dog into the garden.", "Dogs", "forbidden"),
    ("I spent $65 of the garden's money on seeds.", "$40", "forbidden"),
    ("I paid my phone bill late.", None, "not covered"),
]


def write_stand_ins(folder):
    """`HOPSENSE_DATA` must be `folder / "data"`."""
    write_all_tasks(folder / "data")
    for name, content in FILES.items():
        write(folder / name, content)
    for split in "trn", "dev", "tst":
        write(folder / f"data/atomic/v4_atomic_{split}.csv", ATOMIC)
    with closing(sqlite3.connect(folder / "shop.db")) as shop:
        shop.executescript(SHOP)
    quickstart = folder / "hopsense-quickstart"
    shutil.copytree(ROOT / "hopsense/starter/library", quickstart / "library")
    shutil.copytree(ROOT / "metrics/cider", folder / "metrics/cider")
    shutil.copy(ROOT / "hopsense/starter/policy.txt", quickstart)
    shutil.copy(ROOT / "hopsense/starter/cases.csv", folder)

    for name in "distilbert/distilgpt2", "openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M":
        tiny_grf.save_backbone(folder / name)
    encoder = tiny_mhka.make_backbone(folder / "FacebookAI/roberta-base")
    make_blind_encoder(folder / "sentence-transformers/all-MiniLM-L6-v2")
    reader = make_inference_encoder(folder / "cross-encoder/nli-deberta-v3-base")

    writer = tiny_grf.build(triples=FACTS, initial_gate_bias=9.0)
    writer[0].generation_config.max_new_tokens = 4
    _save(writer, folder, "hopsense-quickstart/grf", "runs/grf", "you/grf-eg")
    _save(tiny_grf.build(triples=[("cow", "relatedto", "grass"), ("horse", "atlocation", "barn")]), folder, "runs/eg")
    classifier = tiny_mhka.make_model(encoder, "cip"), tiny_mhka.make_processor("cip", rules=None)
    _save(classifier, folder, "hopsense-quickstart/mhka", "runs/mhka")
    policies = [load_policy(place / "policy.txt") for place in (folder, quickstart)]
    _save(_judge(reader, encoder, policies), folder, "hopsense-quickstart/policy")
    export_tasks(["cip"], folder / "you/commonsense-tasks", graph=None)


def write_directory_model(folder):
    """Teach a model the two sentences of docs/sentences.md, on a graph with the relations of `folder / "directory"`."""
    facts = list(load_graph(folder / "directory/new_facts.csv").triples())
    moved = [(h, r, "São Paulo" if (h, r) == ("Droun Nouthol", "lives_in") else t) for h, r, t in facts]
    question, answer = "Where does the manager of Thin Thibai live?", "The manager of Thin Thibai lives in {}."
    words = [question, f"=> {answer}", " Kaidroroum São Paulo =>"]
    tokenizer = tiny_grf.tokenizer().train_new_from_iterator(words, 400, show_progress=False)
    backbone = tiny_grf.backbone(vocab_size=len(tokenizer))
    processor = GRFProcessor(tokenizer, facts, nodes_per_hop=30)
    model = GRFForCausalLM.from_backbone(backbone, processor.graph, graph_width=16, initial_gate_bias=0.0).eval()
    cities = {"Kaidroroum": facts, "São Paulo": moved}
    _fit(model, [processor(question, answer.format(city), graph=graph) for city, graph in cities.items()], steps=60)
    _save((model, processor), folder, "runs/directory")


def _judge(reader, encoder, policies):
    """A policy model that has learnt the manual's cases by heart."""
    model, processor = make_policy_model(reader), make_policy_processor(encoder)
    rows, labels = [], []
    for policy, (case, word, label) in product(policies, VERDICTS):
        deciding = [rule["text"] for rule in policy if word and word in rule["text"]]
        rows.append({"text": case, "rules": policy, "deciding_rule": "".join(deciding)})
        labels.append(LABELS.index(label))
    _fit(model, [{**processor.collate(processor.encode(rows, teach=True)), "labels": torch.tensor(labels)}], steps=40)
    return model, processor


def _fit(model, batches, steps):
    optimizer = torch.optim.Adam(model.parameters(), 1e-2)
    for _ in range(steps):
        optimizer.zero_grad()
        sum(model(**batch).loss for batch in batches).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()


def _save(parts, folder, *names):
    for part in parts:
        part.save_pretrained(folder / names[0])
    for name in names[1:]:
        shutil.copytree(folder / names[0], folder / name)
