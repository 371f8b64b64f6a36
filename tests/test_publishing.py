"""`hopsense push`, through the real client, to a stand-in for the Hub. The checkpoints come from the real scripts."""

import base64
import io
import json
import logging
import shutil
import socket
import sys
import time
import zlib
from pathlib import Path

import pyarrow
import pytest
import requests
import tiny_grf
import tiny_mhka
import tiny_policy
from fake_hub import CLEAN_START, TOKEN, FakeHub, Repo
from huggingface_hub import SpaceCard, snapshot_download
from packaging.requirements import Requirement
from processes import Python
from publisher_files import json_lines, write, write_cip
from pyarrow import parquet
from safetensors.numpy import load
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, pipeline

import hopsense.spaces
from hopsense import ConceptGraph
from hopsense.datasets_scripts.files.english import find_english_model
from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.hub import publishing
from hopsense.train import comet, grf, mhka

SPACE = Path(hopsense.spaces.__file__).parent
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SOURCE = "The cows were drinking milk."
GRAPH = "head\trelation\ttail\nmilk\tAtLocation\tfridge\ncow\tAtLocation\tbarn\nmilk\tIsA\tdrink\ncow\tDesires\tgrass\n"


def edit_json(path, change):
    settings = json.loads(path.read_text())
    change(settings)
    path.write_text(json.dumps(settings))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with checkpoints and a data set, all made from local files and local backbones."""
    root = tmp_path_factory.mktemp("private-place")

    def train(script, name, rows, **flags):
        data = write(root / f"{name}.jsonl", json_lines(rows))
        flags |= {"train_file": data, "validation_file": data, "output_dir": root / name, "max_steps": 1}
        script.main([f"--{flag}={value}" for flag, value in flags.items()])

    write_cip(root / "data")  # first, since any look-up there, even for spaCy's model, needs the folder
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOPSENSE_DATA", str(root / "data"))
        rows = [{"source": SOURCE, "target": "It is in the fridge."}, {"source": "A cow sat.", "target": "In a barn."}]
        backbone = tiny_grf.save_backbone(root / "gpt2")
        train(grf, "grf", rows, backbone=backbone, graph=write(root / "graph.tsv", GRAPH), graph_width=16)

        table = [{"event": e, "dimension": d, "inference": i} for e, d, i in tiny_mhka.TABLE]
        encoder = tiny_mhka.make_backbone(root / "encoder")
        rules = {"rules": write(root / "table.jsonl", json_lines(table)), "sentence_encoder": encoder}
        sizes = {"knowledge_size": 16, "knowledge_layers": 1, "reasoning_layers": 1}
        train(mhka, "mhka", [row | {"label": "changed"} for row in tiny_mhka.CIP], backbone=encoder, **rules, **sizes)
        edit_json(root / "mhka/processor_config.json", lambda s: s["rule_source"].update(encoder="ada/encoder"))

        paired = {
            "knowledge_mode": "paired",
            "rules": write(root / "house.txt", "He ran: he lost.\nHe swam: he got in."),
        }
        cases = [{"text": row["text"], "label": row["label"]} for row in tiny_policy.ROWS]
        inference = tiny_policy.make_inference_encoder(root / "inference")
        train(mhka, "paired", cases, backbone=inference, sentence_encoder=encoder, **paired)
        edit_json(root / "paired/processor_config.json", lambda s: s.update(sentence_encoder="ada/encoder"))

        causal = tiny_mhka.make_backbone(root / "llama", "llama", AutoModelForCausalLM)
        train(comet, "comet", table, backbone=causal)
        sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2, "decoder_start_token_id": 1}
        seq2seq = tiny_mhka.make_backbone(root / "t5", "t5", AutoModelForSeq2SeqLM, **sizes)
        train(comet, "comet-t5", table, backbone=seq2seq)

        export_tasks(["cip"], root / "tasks", graph=None)
    return root


@pytest.fixture(autouse=True)
def hub(made, monkeypatch, tmp_path, caplog):
    caplog.set_level(logging.INFO, "hopsense")
    with FakeHub() as hub:
        hub.connect(monkeypatch, tmp_path / "home")
        encoder = {path.name: path.read_bytes() for path in (made / "encoder").iterdir()}
        hub.repos["model", "ada/encoder"] = Repo("ada/encoder", False, encoder)
        yield hub


@pytest.fixture
def copy(made, tmp_path):
    return lambda name: shutil.copytree(made / name, tmp_path / name)


LOAD_BY_ID = """
import contextlib, io, json, os, re
import datasets
from huggingface_hub import hf_hub_download
from transformers import AutoModel, AutoProcessor, pipeline

datasets.config.USE_PARQUET_EXPORT = False  # the data set viewer is another host

def run_snippet(card):
    (code,) = re.findall(r"```python\\n(.*?)```", open(card, encoding="utf-8").read(), re.DOTALL)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, names := {})
    return code, printed.getvalue(), names

source, row, local = json.loads(sys.argv[1])
models = "grf", "mhka", "paired", "comet", "comet-t5"
snippets = {name: run_snippet(hf_hub_download(f"ada/{name}", "README.md")) for name in models}
snippets["tasks"] = run_snippet(hf_hub_download("ada/tasks", "README.md", repo_type="dataset"))
found = {
    "classes": [
        type(auto.from_pretrained(f"ada/{name}", trust_remote_code=True)).__name__
        for name in ("grf", "mhka") for auto in (AutoModel, AutoProcessor)
    ],
    "generated": snippets["grf"][2]["generate"](source, return_subgraph=True),
    "classified": snippets["mhka"][2]["classify"](row),
    "test_rows": len(datasets.load_dataset("ada/tasks", "cip")["test"]),
}
os.chdir(local)
snippets["local"] = run_snippet("README.md")
print(json.dumps(found | {"snippets": {name: snippet[:2] for name, snippet in snippets.items()}}))
"""


@pytest.mark.optional  # spaCy's model, where there is one, travels with the checkpoints
def test_what_is_pushed_works_by_id_without_this_package(cli, hub, made, tmp_path):
    for name in "grf", "mhka", "paired", "comet", "comet-t5", "tasks":
        status, out, err = cli("push", made / name, f"ada/{name}")
        assert (status, out) == (0, f"{hub.url}/{'datasets/' * (name == 'tasks')}ada/{name}\n"), err
    assert [repo.name for repo in hub.repos.values() if not repo.private] == ["ada/encoder"]
    if find_english_model(download=False):
        assert "matcher.safetensors" in hub.repos["model", "ada/grf"].files
        assert "parser.safetensors" in hub.repos["model", "ada/mhka"].files

    arguments = json.dumps([SOURCE, tiny_mhka.CIP[0], str(made / "grf")])
    environment = hub.environment(tmp_path / "other")
    found = json.loads(Python(CLEAN_START + LOAD_BY_ID, arguments, cwd=tmp_path, environment=environment).finish())

    assert found["classes"] == ["GRFForCausalLM", "GRFProcessor", "MHKAModel", "MHKAProcessor"]
    here = pipeline("commonsense-generation", model=str(made / "grf"), trust_remote_code=True)(SOURCE)
    assert found["generated"][0]["generated_text"] == here[0]["generated_text"]
    assert "barn" in json.dumps(found["generated"][0]["subgraph"])  # reached from "cows", so the matcher came along
    here = pipeline("commonsense-classification", model=str(made / "mhka"), trust_remote_code=True)(tiny_mhka.CIP[0])
    assert found["classified"]["scores"] == pytest.approx(here["scores"], abs=1e-5)
    assert {rule["text"] for rule in found["classified"]["rules"]} == {rule["text"] for rule in here["rules"]} != set()
    assert found["test_rows"] == 4
    assert found["snippets"].pop("local")[1] == found["snippets"]["grf"][1]
    assert all(f'"ada/{name}"' in code for name, (code, _) in found["snippets"].items())
    assert found["snippets"]["mhka"][1].startswith(("changed 0.", "invariant 0."))
    assert found["snippets"]["paired"][1].startswith(tuple(tiny_policy.LABELS))


def ask(address, endpoint, *arguments):
    with requests.Session() as session:
        session.trust_env = False
        call = f"{address}/gradio_api/call/{endpoint}"
        event = session.post(call, json={"data": arguments}, timeout=60).json()["event_id"]
        reply = session.get(f"{call}/{event}", timeout=60).text
    assert "event: complete" in reply, reply
    return json.loads(reply.rpartition("\ndata: ")[2])[0]


def use_the_ask_tab(address, **event):
    """Send what the page's script would, and return the tab's HTML."""
    with requests.Session() as session:
        session.trust_env = False
        events = session.get(f"{address}/config", timeout=60).json()["dependencies"]
        [index] = [each["id"] for each in events if each["api_name"] == "act"]
        body = {"data": [], "fn_index": index, "session_hash": "ada", "event_data": event}
        session.post(f"{address}/gradio_api/queue/join", json=body, timeout=60).raise_for_status()
        reply = session.get(f"{address}/gradio_api/queue/data?session_hash=ada", timeout=60).text
    [done] = [json.loads(line[6:]) for line in reply.splitlines() if '"process_completed"' in line]
    assert done["success"], done
    return done["output"]["data"][0]


# The copy beside the app is the only one that can be found.
ONLY_THE_CARRIED_PACKAGE = """
del sys.modules["hopsense"]
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder)]
import os, runpy, hopsense
assert hopsense.__file__.startswith(os.getcwd())
runpy.run_path("app.py", run_name="__main__")
"""


def test_the_pushed_space_starts_and_answers(cli, hub, made, tmp_path, caplog):
    pytest.importorskip("gradio")
    for name in "grf", "mhka":
        assert cli("push", made / name, f"ada/{name}")[0] == 0
    assert cli("push", "--space", "--checkpoint", "ada/grf", "--checkpoint", "ada/mhka", "ada/demo")[0] == 0
    space = hub.repos["space", "ada/demo"]
    assert space.private and space.variables == {"HOPSENSE_CHECKPOINTS": "ada/grf,ada/mhka"}
    assert {name.split("/")[0] for name in space.files} == {
        "hopsense",
        *(p.name for p in SPACE.glob("[!_.]*")),
    }
    hub.repos["model", ENCODER] = Repo(ENCODER, False, hub.repos["model", "ada/encoder"].files)
    assert "add a read token as the secret HF_TOKEN" in caplog.text
    assert not any("secrets" in line for line in hub.requests)

    folder = snapshot_download("ada/demo", repo_type="space", local_dir=tmp_path / "app", endpoint=hub.url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = hub.environment(tmp_path / "other") | space.variables
    environment |= {"SYSTEM": "spaces", "SPACE_ID": "ada/demo", "SPACE_AUTHOR_NAME": "ada", "SPACE_REPO_NAME": "demo"}
    environment |= {"GRADIO_SERVER_NAME": "127.0.0.1", "GRADIO_SERVER_PORT": str(port)}
    environment |= {"GRADIO_ANALYTICS_ENABLED": "False", "PYTHONUNBUFFERED": "1"}
    with Python(CLEAN_START + ONLY_THE_CARRIED_PACKAGE, cwd=folder, environment=environment) as app:
        deadline = time.monotonic() + 180
        while "Running on local URL" not in app.output:
            assert app.process.is_alive() and time.monotonic() < deadline, app.errors
            time.sleep(0.1)
        generated = ask(f"http://127.0.0.1:{port}", "generate", SOURCE, "", None, None, 0)
        classified = ask(f"http://127.0.0.1:{port}", "classify", tiny_mhka.CIP[0], None, "")
        question = "Who is the author of The Salt Orchard?"
        answered = use_the_ask_tab(f"http://127.0.0.1:{port}", action="ask", question=question, choice=0, token="")
        files = [["facts.ttl", base64.b64encode(b"@prefix a: <http://a.example/> . a:anvil a:maker a:Acme .").decode()]]
        uploaded = use_the_ask_tab(f"http://127.0.0.1:{port}", action="upload", question="", files=files)
    assert '<li dir="auto">Inés Valcarce</li>' in answered and '<option value="maker">' in uploaded
    here = pipeline("commonsense-generation", model=str(made / "grf"), trust_remote_code=True)(SOURCE)
    assert generated["generated_text"] == here[0]["generated_text"] and "barn" in json.dumps(generated["subgraph"])
    here = pipeline("commonsense-classification", model=str(made / "mhka"), trust_remote_code=True)(tiny_mhka.CIP[0])
    assert classified["scores"] == pytest.approx(here["scores"], abs=1e-5) and classified["rules"]


def torch_of(space):
    """The Space's pin of torch, and the options in its requirements."""
    lines = space.files["requirements.txt"].decode().splitlines()
    pins = {pin.name: pin for pin in (Requirement(line) for line in lines if not line.startswith("-"))}
    assert len(pins) == len((SPACE / "requirements.txt").read_text().split())
    return str(pins["torch"].specifier).partition("+")[2], [line for line in lines if line.startswith("-")]


def test_a_space_gets_the_torch_for_its_hardware_and_a_free_account_learns_its_way(cli, hub, made):
    assert cli("push", made / "grf", "ada/grf")[0] == 0
    push, hub.is_free = ("push", "--space", "--checkpoint", "ada/grf", "ada/demo"), True
    status, _, err = cli(*push)
    assert status == 2 and "402: Hosting Gradio" in err and "--hardware zerogpu" in err and "again" not in err
    assert "Would run on zero-a10g" in cli(*push, "--hardware", "zerogpu", "--dry-run")[1]
    assert ("space", "ada/demo") not in hub.repos
    for more, status in (["--hardware", "zerogpu"], 0), ([], 0), (["--hardware", "cpu"], 2):
        assert cli(*push, *more)[0] == status
        space = hub.repos["space", "ada/demo"]
        assert (space.hardware, torch_of(space)) == ("zero-a10g", ("", []))
    assert SpaceCard(space.files["README.md"].decode()).data.python_version == "3.12.12"  # ZeroGPU has no 3.11

    hub.is_free, for_cpu = False, ("cpu", ["--extra-index-url https://download.pytorch.org/whl/cpu"])
    assert cli(*push, "--hardware", "cpu")[0] == 0 and (space.hardware, torch_of(space)) == ("cpu-basic", for_cpu)
    for space.hardware, expected in ("cpu-upgrade", for_cpu), ("t4-small", ("", [])):
        before = space.hardware
        assert cli(*push)[0] == 0 and (space.hardware, torch_of(space)) == (before, expected)
    assert cli(*push[:-1], "ada/new")[0] == 0 and torch_of(hub.repos["space", "ada/new"]) == for_cpu


def test_no_local_path_token_or_optimiser_state_goes(cli, hub, made, copy):
    folders = {name: copy(name) for name in ("grf", "mhka", "comet", "tasks")}
    for folder in folders.values():
        for stray in "in-progress/checkpoint-1/optimizer.pt", "optimizer.pt", ".env", "notes.txt", "my_script.py":
            write(folder / stray, f"stray {made} {TOKEN}")
    place = str(made / "somewhere")
    edit_json(folders["grf"] / "config.json", lambda s: s["text_config"].update(_name_or_path=place))
    edit_json(folders["grf"] / "tokenizer_config.json", lambda s: s.update(vocab_file=place))
    edit_json(folders["mhka"] / "run.json", lambda s: s["recipe"].update(rules=f"comet:{place}", graph=r"C:\ada\g.tsv"))
    edit_json(folders["grf"] / "run.json", lambda s: s["recipe"].update(graph="postgresql://ada:hunter2@db/shop"))
    edit_json(folders["grf"] / "run.json", lambda s: s["data"].update(notes=[f"Read from {place}."], files={place: ""}))
    edit_json(folders["comet"] / "config.json", lambda s: s.update(adapters=[{"base": place}]))
    edit_json(folders["tasks"] / "hopsense.json", lambda s: s["configs"]["cip"]["provenance"]["notes"].append(place))
    with (folders["comet"] / "README.md").open("a") as card:
        card.write(f"From `{place}` and mysql://ada:hunter2@db/shop. See [the docs](/docs/hub/index).")
    before = (folders["grf"] / "config.json").read_bytes()
    for name, folder in folders.items():
        assert cli("push", folder, name)[0] == 0
        files = hub.repos["dataset" if name == "tasks" else "model", f"ada/{name}"].files
        assert set(files) == {p.relative_to(made / name).as_posix() for p in (made / name).rglob("*") if p.is_file()}
        for file, content in files.items():
            if file in ("rules.safetensors", "parser.safetensors"):
                content = b"".join(zlib.decompress(part.tobytes()) for part in load(content).values())
            for secret in str(made.parent), made.name, sys.prefix + "/lib", TOKEN, "hunter2":
                assert secret.encode() not in content, (name, file, secret)
    recipe = json.loads(hub.repos["model", "ada/mhka"].files["run.json"])["recipe"]
    assert (recipe["rules"], recipe["graph"]) == ("comet:somewhere", "g.tsv")
    assert (folders["grf"] / "config.json").read_bytes() == before
    card = hub.repos["model", "ada/comet"].files["README.md"].decode()
    assert card.endswith("From `somewhere` and mysql://ada:***@db/shop. See [the docs](/docs/hub/index).")


def test_a_models_own_words_keep_their_slashes(cli, hub, copy):
    words = {"relations": ["/r/IsA"], "input_fields": ["and/or/not"]}
    edit_json((folder := copy("grf")) / "processor_config.json", lambda s: s.update(words))
    assert cli("push", folder, "grf")[0] == 0
    assert json.loads(hub.repos["model", "ada/grf"].files["processor_config.json"]).items() >= words.items()


@pytest.mark.parametrize("name", ["{made}/encoder", "../encoder", "models/encoder", "encoder", r"C:\ada\encoder"])
def test_a_paired_models_local_encoder_stops_the_push_from_any_folder(cli, hub, made, copy, name):
    folder = copy("paired")
    edit_json(folder / "processor_config.json", lambda s: s.update(sentence_encoder=name.format(made=made)))
    status, _, err = cli("push", folder, "ada/model")
    assert status == 2 and 'write its id as "sentence_encoder"' in err and list(hub.repos) == [("model", "ada/encoder")]


USERS = [("Ann Lee", "city", "Oslo"), ("Bo Ek", "city", "Lund")]


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        (("Ann Lee", "password", "hunter2"), "credentials under password"),
        (("Ann Lee", "note", "$2b$12$" + "aB3" * 17 + "hunter2"[:2]), "credentials under note"),
        (("mysql://ada:hunter2@db/shop", "owner", "Ann Lee"), "credentials under its names"),
    ],
)
def test_a_stored_graph_with_a_credential_stops_the_push(cli, hub, copy, fact, said):
    """Earlier releases put every column of a database in the graph."""
    ConceptGraph.from_triples([*USERS, fact]).save((folder := copy("grf")) / "graph.safetensors")
    status, _, err = cli("push", folder, "ada/model")
    assert status == 2 and said in err and "hunter2" not in err and not hub.requests


def test_a_data_set_whose_subgraphs_hold_a_credential_stops_the_push(cli, hub, copy):
    manifest = (folder := copy("tasks")) / "hopsense.json"
    subgraph = {"concepts": ["hunter2", "Ann Lee"], "relations": ["password"], "heads": [0], "tails": [1]}
    table = pyarrow.table({"subgraph": [subgraph | {"edge_relations": [1]}]})
    parquet.write_table(table, folder / json.loads(manifest.read_text())["configs"]["cip"]["data_files"]["test"])
    status, _, err = cli("push", folder, "ada/tasks")
    assert status == 2 and "credentials under password" in err and not hub.requests


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("grf", ["whole graph from graph.tsv", "4 facts", "trained on grf.jsonl"]),
        ("mhka", ["whole rule table from table.jsonl"]),
        ("paired", ["whole policy from house.txt", "2 rules"]),
        ("tasks", ["every row of the config cip"]),
    ],
)
def test_a_push_names_the_users_data_before_it_sends_any(cli, hub, made, name, parts):
    hub.faults["/repos/create"] = 503
    status, _, err = cli("push", made / name, "ada/private")
    assert status == 2 and [part for part in parts if part not in err] == []


def test_an_earlier_private_push_is_not_published_with_a_later_one(cli, hub, made):
    assert cli("push", made / "grf", "ada/model")[0] == 0
    repo = hub.repos["model", "ada/model"]
    before = dict(repo.files)
    status, _, err = cli("push", made / "comet", "ada/model", "--public")
    assert status == 2 and "history holds other files" in err and repo.private and repo.files == before


@pytest.mark.parametrize("name", ["grf", "paired"])
def test_a_checkpoint_saved_without_a_record_goes_by_the_same_names(cli, hub, copy, caplog, name):
    folder = copy(name)
    expected = {path.name for path in folder.iterdir()} - {"run.json", "README.md"}
    (folder / "run.json").unlink()
    (folder / "README.md").unlink()
    for stray in "optimizer.safetensors", "my_script.py", "trainer_state.json":
        write(folder / stray, "stray")
    assert cli("push", folder, "grf")[0] == 0
    assert set(hub.repos["model", "ada/grf"].files) == expected
    assert "no model card" in caplog.text


def test_a_dry_run_lists_what_a_push_then_sends(cli, hub, copy, monkeypatch):
    folder = copy("grf")
    write(folder / "in-progress/optimizer.pt", "state")
    with monkeypatch.context() as patch:
        patch.delenv("HF_TOKEN")
        status, out, _ = cli("push", folder, "ada/grf", "--dry-run")
    listed = [line for line in out.splitlines() if line.startswith("   ")]
    assert (status, out.splitlines()[-1], hub.requests) == (0, "Left out: in-progress/", [])
    assert "private model repository ada/grf" in out and "the whole graph" in out
    assert publishing.push_folder(folder, "ada/grf") == f"{hub.url}/ada/grf"
    sent = {name: f"{len(content):,}" for name, content in hub.repos["model", "ada/grf"].files.items()}
    assert dict(line.split()[::-1] for line in listed) == sent


def test_training_pushes_and_without_a_token_does_not_start(hub, made, tmp_path, monkeypatch, caplog):
    flags = {"backbone": made / "llama", "train_file": made / "comet.jsonl", "output_dir": tmp_path / "my-comet"}
    arguments = [*(f"--{flag}={value}" for flag, value in flags.items()), "--max_steps=1", "--push_to_hub"]
    with monkeypatch.context() as patch, pytest.raises(PermissionError, match="hf auth login"):
        patch.delenv("HF_TOKEN")
        comet.main(arguments)
    assert not (tmp_path / "my-comet").exists()
    comet.main(arguments)
    repo = hub.repos["model", "ada/my-comet"]
    assert "weights that were trained on comet.jsonl" in caplog.text
    assert repo.private and repo.files["model.safetensors"] == (tmp_path / "my-comet/model.safetensors").read_bytes()


def test_only_the_flag_publishes(cli, hub, made):
    assert cli("push", made / "comet", "ada/model")[0] == 0
    repo = hub.repos["model", "ada/model"]
    assert repo.private
    assert cli("push", made / "comet", "ada/model", "--public")[0] == 0
    assert not repo.private
    before, hub.requests[:] = dict(repo.files), []
    status, _, err = cli("push", made / "grf", "model")
    assert status == 2 and "is public" in err and "--public" in err
    assert repo.files == before and not any("upload" in line or "large" in line for line in hub.requests)


@pytest.mark.parametrize("name", ["tasks", "mhka"])
def test_a_public_push_without_a_licence_asks_first(cli, hub, made, monkeypatch, name):
    assert "no stated licence" not in cli("push", made / name, "ada/private")[2]
    hub.requests.clear()
    monkeypatch.setattr("sys.stdin", terminal := io.StringIO("n\ny\n"))
    terminal.isatty = lambda: True
    status, _, err = cli("push", made / name, "ada/public", "--public")
    assert status == 1 and "no stated licence" in err and not hub.requests
    assert cli("push", made / name, "ada/public", "--public")[0] == 0


def test_a_public_push_with_licences_does_not_warn(cli, copy):
    folder = copy("grf")
    edit_json(folder / "run.json", lambda s: [s[part].update(license="MIT") for part in ("data", "knowledge")])
    status, _, err = cli("push", folder, "grf", "--public")
    assert status == 0 and "no stated licence" not in err


def test_a_later_push_removes_outdated_files_and_no_others(cli, hub, made):
    old = {f"cip/test-{'0' * 16}.parquet": b"old", "cip/mine.parquet": b"mine", ".gitattributes": b"mine"}
    repo = hub.repos["dataset", "ada/tasks"] = Repo("ada/tasks", True, old)
    assert cli("push", made / "tasks", "ada/tasks")[0] == 0
    assert [content for content in repo.files.values() if content in (b"old", b"mine")] == [b"mine", b"mine"]


def test_a_missing_or_wrong_token_and_anothers_name_are_explained(cli, hub, made, monkeypatch):
    status, _, err = cli("push", made / "comet", "bob/comet")
    assert status == 2 and "refused the push to bob/comet (403: You cannot create a repository under bob)" in err
    monkeypatch.setenv("HF_TOKEN", "hf_wrong")
    status, _, err = cli("push", made / "comet", "ada/comet")
    assert status == 2 and "did not accept your token" in err and "hf_wrong" not in err
    monkeypatch.delenv("HF_TOKEN")
    hub.requests.clear()
    status, _, err = cli("push", made / "comet", "ada/comet")
    assert status == 2 and "hf auth login" in err and not hub.requests
    with pytest.raises(PermissionError, match="none was found"):
        publishing.check_token()


@pytest.mark.parametrize(
    ("request_line", "fault", "message"),
    [
        ("/repos/create", "drop", "The connection to"),
        ("PUT /large/", "drop", "The connection to"),
        ("PUT /large/", 403, "refused the push"),
        ("/commit/", "drop", "The connection to"),
        ("/commit/", 402, "plan on the Hub does not cover ada/grf (402"),
        ("/commit/", 503, "did not take the push to ada/grf (503"),
    ],
)
def test_a_failed_push_shows_nothing_and_a_second_completes(cli, hub, made, monkeypatch, request_line, fault, message):
    monkeypatch.setattr("time.sleep", lambda _: None)  # the client's own retries
    hub.faults[request_line] = fault
    status, _, err = cli("push", made / "grf", "ada/grf", "--public")
    assert status == 2 and message in err
    repo = hub.repos.get(("model", "ada/grf"))
    assert repo is None or (repo.private and not repo.files)
    arrived = set(hub.large_files)
    hub.faults.clear()
    hub.requests.clear()
    assert cli("push", made / "grf", "ada/grf", "--public")[0] == 0
    repo = hub.repos["model", "ada/grf"]
    assert repo.files["model.safetensors"] == (made / "grf/model.safetensors").read_bytes() and not repo.private
    assert not any(f"PUT /large/{oid}" in hub.requests for oid in arrived)


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("grf", shutil.rmtree, "is not a folder"),
        ("grf", lambda f: (f / "config.json").unlink(), "is not a checkpoint"),
        ("grf", lambda f: (f / "config.json").rename(write(f / "in-progress/x", "")), "is not finished"),
        ("grf", lambda f: (f / "graph.safetensors").unlink(), "it lacks graph.safetensors"),
        ("grf", lambda f: write(f / "config.json", "{"), "config.json is damaged"),
        ("grf", lambda f: edit_json(f / "run.json", lambda s: s.update(format_version=99)), "Upgrade hopsense"),
        ("grf", lambda f: write(f / "README.md", f"login({TOKEN})"), "looks like an access token"),
        ("grf", lambda f: write(f / "modeling_grf.py", "# ftp://ada:hunter2@host"), "a URL with a password"),
        ("gpt2", lambda f: None, "not GRF, MHKA or COMET"),
        ("tasks", lambda f: shutil.rmtree(f / "cip"), "Run `hopsense data build` again"),
        (
            "mhka",
            lambda f: edit_json(f / "processor_config.json", lambda s: s["rule_source"].update(encoder=str(f))),
            "exists only on this machine",
        ),
    ],
)
def test_an_unfit_folder_is_refused_before_anything_is_sent(cli, hub, copy, name, damage, message):
    damage(folder := copy(name))
    status, _, err = cli("push", folder, "ada/model")
    assert status == 2 and message in err and TOKEN not in err and not hub.requests


def test_unfit_arguments_are_refused(cli, hub, made):
    assert cli("push", made / "comet", "comet")[0] == 0
    before = set(hub.repos)
    for arguments, message in {
        (made / "grf",): "Expected `hopsense push FOLDER REPO_ID`",
        (made / "grf", "a/b/c"): "Expected a repository's id",
        (made / "grf", "grf", "--checkpoint", "ada/grf"): "--checkpoint is for the Space",
        (made / "grf", "grf", "--hardware", "cpu"): "--hardware is for the Space",
        ("--space", "demo", "--checkpoint", "ada/grf", "--hardware", "a100"): "must be cpu or zerogpu",
        ("--space", "demo"): "A Space needs a model",
        ("--space", "demo", "--checkpoint", made / "grf"): "A Space cannot read the folder",
        ("--space", "demo", "--checkpoint", "ada/absent"): "is not a model on the Hub",
        ("--space", "demo", "--checkpoint", "ada/comet"): "is not a GRF or MHKA checkpoint",
    }.items():
        status, _, err = cli("push", *arguments)
        assert status == 2 and message in err
    assert set(hub.repos) == before
