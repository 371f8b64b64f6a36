"""Credentials are left out of every kind of source, and ordinary data is not."""

import csv
import json

import pytest
from graph_files import database, pairs
from publisher_files import write

from hopsense import ConceptGraph, load_graph
from hopsense.datasets_scripts.graphs.credentials import MARKS, is_secret

USERS = """CREATE TABLE users (name, city, password, api_token);
INSERT INTO users VALUES ('Ann Lee', 'Oslo', 'hunter2', 'tok-ann');"""
TURTLE = '@prefix : <http://e.org/> . :Ann :city "Oslo"; '
RANDOM = "q7Xk2LmZ9vB4nR8tYc1WsD6fHj3Gp5Ua0EoKi7Nx"


def everything(graph):
    return repr([graph.names(range(graph.num_concepts)), graph.aliases(), graph.notices])


def one_column(tmp_path, column, values, table="things"):
    with (tmp_path / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([number, f"Row {number}", "Oslo", value] for number, value in enumerate(values))
        csv.writer(file).writerows([["id", "name", "city", column], *rows])
    return load_graph(tmp_path / f"{table}.csv")


def test_credentials_are_left_out_with_a_notice_on_every_load(tmp_path, caplog, cli):
    path = database(tmp_path / "app.db", USERS)
    for _ in range(2):
        caplog.clear()
        assert list(load_graph(path).triples()) == [("Ann Lee", "city", "Oslo")]
        assert "credentials are left out (password, api_token)" in caplog.text
    assert "hunter2" not in repr(cli("graph", "show", path))
    assert not any(b"hunter2" in file.read_bytes() for file in (tmp_path / "cache/graphs").iterdir())


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *((name, "hunter") for name in ("Password", "passwd", "pwd", "userPassword", "password_hash", "PASSWORD2")),
        *((name, "hunter") for name in ("apikey", "client_secret", "refresh_token", "Passwort", "security_answer")),
        *(("aws_secret_access_key", "abc"), ("token", "a1b2c3d4"), ("salt", "9f8e7d6c"), ("pin", "4821")),
        *(("card_number", "4111 1111 1111 1111"), ("maps_key", RANDOM[:24]), ("extra", RANDOM)),
        *(("extra", prefix + RANDOM + ".") for prefix in ("$2b$12$", "pbkdf2_sha256$1$", "sk-", "ghp_", "sk_live_")),
        *(("extra", f"eyJ{RANDOM}.e30.c2ln"), ("extra", f"-----BEGIN RSA PRIVATE KEY-----\n{RANDOM}")),
        *(("extra", "postgres://app:hunter@db/shop"), ("extra", "Server=db;Pwd=hunter;")),
        *(("extra", '{"theme": "dark", "smtp": {"password": "hunter"}}'), ("extra", "https://e.org/?token=a1b2c3")),
    ],
)
def test_a_column_of_credentials_is_known_by_its_name_or_its_values(tmp_path, column, value):
    assert one_column(tmp_path, column, [value]).relations == ["city"]


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *(("token_count", "4821"), ("max_tokens", "4096"), ("access_tokens", "12"), ("secretary", "Bo Lind")),
        *(("token", "running"), ("token", "ETH"), ("salt", "0.5"), ("pass", "Brenner"), ("passport", "X1234567")),
        *(("has_password", "true"), ("password_changed", "2024-01-02"), ("password_attempts", "17"), ("pin", "13")),
        *(("pincode", "560001"), ("secret_identity", "Clark Kent"), ("credentials", "MD, PhD"), ("key", "PROJ-123")),
        *(("batch", "3f2b8c1e-9a4d-4e6f-8b1a-2c3d4e5f6a7b"), ("commit", "9fceb02d0ae598e95dc970b74767f19372d61af8")),
        *(("hash", "9fceb02d0ae598e95dc970b74767f19372d61af8"), ("drive_id", RANDOM), ("session_id", "a1b2c3d4")),
        *(("class", "AbstractSingletonProxyFactoryBean2Test"), ("site", "https://e.org:8080/a?page=2&by=al@e.org")),
        *(("note", "Forgot password: reset it by phone"), ("sku", "SK-10045"), ("library_card", "20481")),
    ],
)
def test_an_ordinary_column_stays(tmp_path, caplog, column, value):
    graph = one_column(tmp_path, column, [value])
    assert value in {tail for _, _, tail in graph.triples()} and "credentials are" not in caplog.text


@pytest.mark.parametrize(("table", "column"), [("users", "pass"), ("users", "hash"), ("api_keys", "value")])
def test_a_tables_name_can_show_what_a_column_holds(tmp_path, table, column):
    assert one_column(tmp_path, column, ["hunter"], table).relations == ["city"]


def test_one_credential_among_notes_costs_only_its_cell(tmp_path):
    graph = one_column(tmp_path, "note", ["Called twice", f"Her key is ghp_{RANDOM}", "Moved"])
    assert [tail for _, tail in pairs(graph, "note")] == ["Called twice", "Moved"]


@pytest.mark.parametrize(
    "files",
    [
        {"g.tsv": "head\trelation\ttail\nAnn\tcity\tOslo\nAnn\thas password\thunter2\n"},
        {"g.tsv": "head\trelation\ttail\nAnn\tcity\tOslo\nsmtp_password\tvalue\thunter2\n"},
        {"g.csv": "username,password,town\nann,hunter2,Oslo\n"},
        {"g.ttl": TURTLE + ':apiKey "hunter2" .'},
        {"g.ttl": TURTLE + ':setting [ :key "db.password"; :value "hunter2" ] .'},
        {"g.ttl": TURTLE + ":database <postgres://app:hunter2@db> ."},
        {"g.jsonl": json.dumps({"name": "Ann", "city": "Oslo", "login": {"password": "hunter2"}})},
        {"g.graphml": '<graphml><node id="Oslo"><data key="pwd">hunter2</data></node></graphml>'},
        {"g/a.csv": ":ID,name,city,password:string\n1,Ann,Oslo,hunter2\n"},
        {"g/settings.csv": "key,value\ncity,Oslo\nsmtp_password,hunter2\n"},
        {"g/config.csv": "item,current\ncity,Oslo\nAPI key,hunter2\n"},
        {"g/meta.csv": "id,meta_key,meta_value\n1,city,Oslo\n2,session_token,hunter2\n"},
        {"g/logins.csv": "id,password\n1,hunter2\n", "g/people.csv": "name,city\nAnn,Oslo\n"},
    ],
)
def test_every_kind_of_source_is_screened(tmp_path, caplog, files):
    for name, content in files.items():
        write(tmp_path / name, content)
    graph = load_graph(tmp_path / name.partition("/")[0])
    assert "hunter2" not in repr(list(graph.triples())) and "hunter2" not in everything(graph)
    assert "Oslo" in everything(graph) and "credentials are left out" in caplog.text


def test_a_key_that_is_a_credential_links_rows_and_is_never_shown(tmp_path):
    script = """CREATE TABLE sessions (token TEXT PRIMARY KEY, city);
    CREATE TABLE visits (s REFERENCES sessions, page, PRIMARY KEY (s, page));
    INSERT INTO sessions VALUES ('hunter2', 'Oslo');
    INSERT INTO visits VALUES ('hunter2', 'Home'), ('hunter3', 'Help');"""
    graph = load_graph(database(tmp_path / "app.db", script))
    assert [tail for _, tail in pairs(graph, "s")] == ["Oslo"]
    assert "hunter" not in everything(graph)


@pytest.mark.parametrize(
    "files",
    [
        {"g/a.csv": "id,name\n1,Al\n", "g/b.csv": "1,Ann,hunter2,Oslo\n2,Bo,hunter3,Rome\n"},
        {"g.csv": "Ann,hunter2\nBo,letmein\n"},
        {"g.ttl": TURTLE + ':password "a" "hunter2" . "hunter2" :a :b .'},
        {"g.ttl": TURTLE + '"hunter2" .'},
    ],
)
def test_an_error_quotes_no_row_that_was_not_screened(tmp_path, files):
    for name, content in files.items():
        write(tmp_path / name, content)
    with pytest.raises(ValueError) as error:
        load_graph(tmp_path / name.partition("/")[0])
    assert "hunter" not in str(error.value)


def test_an_ignored_key_is_no_alias(tmp_path):
    write(tmp_path / "staff.csv.hopsense.yaml", "tables: {staff: {key: ssn, ignore: ssn}}")
    graph = load_graph(write(tmp_path / "staff.csv", "ssn,name,city,age\nAB-123,Ann,Oslo,30\n"))
    assert "AB-123" not in repr(graph.aliases())


@pytest.mark.parametrize(
    ("corrections", "relations"),
    [("allow: password", ["password"]), ("allow: [users.api_token]", ["api token"]), ("ignore: [password]", [])],
)
def test_the_corrections_file_can_let_one_in_or_still_ignore_it(tmp_path, corrections, relations):
    write(tmp_path / "app.db.hopsense.yaml", corrections)
    assert set(load_graph(database(tmp_path / "app.db", USERS)).relations) == {"city", *relations}


def test_a_built_graph_is_screened_when_it_is_opened_and_its_file_stays_whole(tmp_path):
    facts = [("Ann", "city", "Oslo"), ("Ann", "password", "hunter2"), ("Ann", "uses", f"ghp_{RANDOM}")]
    ConceptGraph.from_triples(facts).save(path := tmp_path / "old.safetensors")
    assert list(load_graph(path).triples()) == facts[:1]
    write(tmp_path / "old.safetensors.hopsense.yaml", "allow: [password, uses]")
    assert sorted(load_graph(path).triples()) == facts


STARTS = """$2b$|{SSHA}|-----BEGIN PRIVATE KEY|x://a:b@|hooks.slack.com/services/|Bearer |password=|eyJabcdefgh.ab.|sk-\
|rk-live-|rk_test_|github_pat_|glpat-|xoxb-|AKIA|ASIA|AIza|ya29.|SG.abcdefghijklmnopqrstuv.|ghp_|gho_|ghu_|ghs_|ghr_\
|hf_|npm_|gsk_|whsec_|shpat_"""


@pytest.mark.parametrize("start", STARTS.split("|"))
def test_every_shape_of_a_secret_has_a_mark_that_a_database_can_find(start):
    secret = start + "Q7" * 20
    assert is_secret(secret) and any(mark in secret for mark in MARKS)
