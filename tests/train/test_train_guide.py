"""`hopsense train guide`, on a tiny random encoder."""

import json
import re

import pytest
import torch
from datasets import Dataset
from fake_hub import FakeHub
from huggingface_hub import ModelCard
from publisher_files import json_lines, write
from tiny_mhka import make_backbone
from training_runs import result, train, watch_steps

from hopsense import Guide, load_graph
from hopsense.datasets_scripts.files.questions import read_answered_questions
from hopsense.modeling.guide.teaching import varied
from hopsense.train.jobs.guide import score

FILMS = ["Zorvath", "Quillon", "Brevik", "Maldrin", "Oxtrel", "Yarrowby", "Fennick", "Dulcet", "Harnow", "Kestle"]
FACTS = [
    (film, relation, f"{relation.title()}son{n}") for n, film in enumerate(FILMS) for relation in ("writer", "editor")
]
# No word of these says which relation is meant, so only teaching can.
WORDING = {"writer": "{} blorped {}?", "editor": "{} snarfed {}?"}
OPENINGS = ["who", "who has", "so who"]
ROWS = [
    {"question": WORDING[relation].format(OPENINGS[n % 3], film), "answers": [person]}
    for n, (film, relation, person) in enumerate(FACTS)
]
UNREADABLE = {"question": "who blorped Zorvath first?", "answers": ["Nobody We Know"]}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    write(folder / "graph.csv", "\n".join(["head,relation,tail", *map(",".join, FACTS)]))
    write(folder / "train.jsonl", json_lines([*ROWS[:14], UNREADABLE]))
    write(folder / "dev.jsonl", json_lines(ROWS[14:]))
    make_backbone(folder / "encoder", "bert")
    return folder


@pytest.fixture(scope="module")
def bare(inputs):
    return ["--graph", inputs / "graph.csv", "--backbone", inputs / "encoder"]


@pytest.fixture(scope="module")
def flags(inputs, bare):
    return [*bare, "--train_file", inputs / "train.jsonl", "--validation_file", inputs / "dev.jsonl"]


@pytest.fixture(scope="module")
def taught(flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "guide"
    train("guide", [*flags, "--learning_rate=3e-3", "--epochs=60", "--dropout=0"], folder)
    return folder


def answers(guide, inputs):
    return [guide.ask(load_graph(inputs / "graph.csv"), row["question"])["answers"] for row in ROWS[14:]]


def test_answers_alone_teach_a_wording(taught, inputs):
    record, _ = result(taught)
    assert record["scores_before"]["hits_at_1"] <= 50
    assert (record["scores"]["hits_at_1"], record["scores"]["exact"]) == (100, 100)
    assert answers(Guide.from_pretrained(taught), inputs) == [row["answers"] for row in ROWS[14:]]
    assert (record["data"]["rows_used"], record["questions_without_reading"]) == ({"train": 14, "validation": 6}, 1)
    for path in taught.iterdir():
        assert path.suffix in (".json", ".safetensors", ".md")
        assert str(inputs).encode() not in path.read_bytes() and b"Zorvath" not in path.read_bytes()


def test_a_broken_run_resumes_to_the_same_guide(flags, tmp_path, monkeypatch, caplog):
    command = [*flags, "--save_steps=7"]
    record, expected = train("guide", command, tmp_path / "unbroken")
    assert (record["recipe"]["num_train_epochs"], record["steps"]) == (20, 40)
    assert re.search("1 of the 15 training questions have no reading.*Zorvath first.*Nobody We Know", caplog.text)
    steps = watch_steps(monkeypatch, fail_at=10)
    with pytest.raises(OSError, match="power"):
        train("guide", command, tmp_path / "broken")
    for _ in "resumes", "is finished":
        torch.testing.assert_close(train("guide", command, tmp_path / "broken")[1], expected)
    assert steps == [*range(11), *range(7, 40)]
    unbroken, broken = (json.loads((tmp_path / name / "guide.json").read_text()) for name in ("unbroken", "broken"))
    assert broken["weights"] == pytest.approx(unbroken["weights"]) and broken["familiar"] == unbroken["familiar"]
    with pytest.raises(FileExistsError, match="num_train_epochs was 20"):
        train("guide", [*command, "--epochs=1"], tmp_path / "broken")


def test_three_questions_of_one_wording_are_enough(inputs):
    questions = [f"who is the writer of {film}?" for film in FILMS[:5]] + ["who is the editor of Brevik?"]
    guide, graph = Guide.from_pretrained(inputs / "encoder"), load_graph(inputs / "graph.csv")
    assert varied(guide, graph, questions) == [0, 1, 2, 5]


def test_it_practises_on_the_graph_alone_and_goes_on_from_a_taught_guide(bare, taught, tmp_path):
    command = [*bare, "--practice_questions=40", "--max_steps=2", "--init_from", taught, "--learning_rate=0"]
    record, weights = train("guide", command, tmp_path)
    assert record["data"]["rows"] == {"train": 40} and record["data"]["rows_used"]["validation"] == 2
    torch.testing.assert_close(weights, result(taught)[1])
    before, after = Guide.from_pretrained(taught), Guide.from_pretrained(tmp_path)
    assert before.familiar < after.familiar and before.weights != after.weights
    assert "worded from the graph like those" in (tmp_path / "README.md").read_text()


def test_a_pushed_guide_loads_by_its_id_and_its_card_runs(taught, inputs, tmp_path, monkeypatch, cli):
    with FakeHub() as hub:
        hub.connect(monkeypatch, tmp_path / "home")
        assert cli("push", taught, "ada/guide")[0] == 0
        files = hub.repos["model", "ada/guide"].files
        assert set(files) == {path.name for path in taught.iterdir()}
        assert answers(Guide.from_pretrained("ada/guide"), inputs) == [row["answers"] for row in ROWS[14:]]
        card = ModelCard(files["README.md"].decode())
        [code] = re.findall(r"```python\n(.*?)```", card.text, re.DOTALL)
        exec(code, names := {})
        assert (names["checkpoint"], names["result"]["answers"]) == ("ada/guide", ["Ridley Scott"])
        assert {each.metric_type: each.metric_value for each in card.data.eval_results}["hits_at_1"] == 100

        Guide.from_pretrained(taught).save_pretrained(tmp_path / "saved")
        assert "words.safetensors" in cli("push", tmp_path / "saved", "ada/saved", "--dry-run")[1].split("Left out")[0]
        (tmp_path / "saved/words.safetensors").unlink()
        assert "lacks words.safetensors" in cli("push", tmp_path / "saved", "ada/saved")[2]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "question,answers\nwho?,Ann | Bo\nwhen?,1994|2001\nwhy?,[]\n"),
        ("a.csv", 'Question;Answer\r\nwho?;"[""Ann"", ""Bo""]"\r\nwhen?;[1994, 2001]\r\nwhy?;[]\r\n'),
        (
            "a.jsonl",
            json_lines(
                {"question": question, "answers": answers}
                for question, answers in [("who?", ["Ann", "Bo"]), ("when?", [1994, 2001]), ("why?", [])]
            ),
        ),
    ],
    ids=["bars", "lists in cells", "lists"],
)
def test_each_way_of_writing_answers_reads_the_same(name, text, tmp_path):
    found = list(read_answered_questions(write(tmp_path / name, text)))
    assert found == [("who?", ["Ann", "Bo"]), ("when?", ["1994", "2001"]), ("why?", [])]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,reply\nwho?,Ann\n", "no column named 'answers'"),
        ("question,answers\n", "found none"),
        ("question,answers\nwho?,Ann\nwhen?,\n", "line 3: expected a list of names"),
        ("question,answers\n,Ann\n", "line 2: 'question' is empty"),
        ("question,answers\nwho is Ann?,Bo\nwho is Bo?,Ann\nwho is Cy?,Di\n", "2 of the 2 training questions have no"),
    ],
)
def test_a_bad_file_gets_one_message(text, message, bare, tmp_path, cli):
    path = write(tmp_path / "questions.csv", text)
    status, _, error = cli("train", "guide", *bare, "--train_file", path, "--output_dir", tmp_path / "run")
    assert status == 2 and message in error.splitlines()[-1], error
    assert not (tmp_path / "run/run.json").exists()


def test_the_dev_scores():
    wanted = [["Amélie"], ["a", "b"], ["a", "b"], ["a"], [], []]
    found = [["amelie"], ["b"], ["c", "a", "b"], [], [], ["a"]]
    scores = score(Dataset.from_dict({"answers": wanted}), found)
    assert (scores["hits_at_1"], scores["exact"]) == (50, pytest.approx(100 / 3))
