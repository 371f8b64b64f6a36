"""A source that is past a limit is refused quickly and in little memory, and one within it loads."""

import gzip
import json
import subprocess
import sys

import pytest
from graph_files import database
from publisher_files import write

from hopsense import load_graph

RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="http://e.org/">{}</rdf:RDF>'
CAPPED = """
import os, resource, sys, psutil
from hopsense import load_graph
for path in sys.argv[1:]:
    if not os.fork():
        room = psutil.Process().memory_info().vms + (400 << 20)
        for kind, most in (resource.RLIMIT_AS, room), (resource.RLIMIT_CPU, 10), (resource.RLIMIT_FSIZE, 200 << 20):
            resource.setrlimit(kind, (most, most))
        try:
            load_graph(path)
        except Exception as error:
            print(isinstance(error, ValueError), error, flush=True)
        os._exit(0)
    os.wait()
"""


def nested(depth):
    return {
        "deep.jsonld": '{"@context": {"@vocab": "http://e.org/"}, "a": ' + '{"a": ' * depth + "1" + "}" * (depth + 1),
        "terms.jsonld": json.dumps(
            {"@context": {f"t{n}": f"t{n + 1}:x" for n in range(depth)} | {f"t{depth}": "http://e.org/"}, "t0": 1}
        ),
        "deep.ttl": "<a> <b> <c> . <a> <b> " + "<<( <a> <b> " * depth + "1" + " )>>" * depth + " .",
        "deep.rdf": RDF.format("<e:A><e:b>" * depth + "1" + "</e:b></e:A>" * depth),
        "deep.graphml": "<graphml>"
        + "".join(f'<graph><node id="{n}"><data key="a">1</data>' for n in range(depth))
        + "</node></graph>" * depth
        + "</graphml>",
    }


@pytest.mark.parametrize("name", nested(1))
def test_ordinary_nesting_loads(tmp_path, name):
    assert load_graph(write(tmp_path / name, nested(50)[name])).num_edges


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork and a cap on memory")
def test_what_is_past_a_limit_is_refused_under_a_cap_on_memory_and_time(tmp_path):
    filler = gzip.compress(b"x" * (1 << 24))
    files = nested(30_000) | {
        "bomb.db.gz": gzip.compress(database(tmp_path / "shop.db").read_bytes()) + filler * 250,
        "bomb.ttl.gz": gzip.compress(b'<a> <b> "') + filler * 250,
        "long.ttl.gz": gzip.compress(b'<a> <b> "') + filler * 2 + gzip.compress(b'" .'),
        "long.graphml.gz": gzip.compress(b"<graphml><data>") + filler * 2 + gzip.compress(b"</data></graphml>"),
        "deep.csv.hopsense.yaml": "ignore: " + "[" * 2000 + "]" * 2000,
        "long.csv.hopsense.yaml": "ignore: " + "x" * 3_000_000,
    }
    sources = [str(write(tmp_path / name, content)).removesuffix(".hopsense.yaml") for name, content in files.items()]
    for name in "deep.csv", "long.csv":
        write(tmp_path / name, "name,city\nAnn,Oslo\n")
    output = subprocess.run([sys.executable, "-c", CAPPED, *sources], capture_output=True, text=True, cwd=tmp_path)
    refused = [line for line in output.stdout.splitlines() if line.startswith("True") and "the limit" in line]
    assert [name for name in files if not any(name in line for line in refused)] == [], output


def test_loading_a_graph_imports_no_torch(tmp_path):
    code = "import sys; from hopsense import load_graph; load_graph(sys.argv[1]); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code, database(tmp_path / "shop.db")], check=True, cwd=tmp_path)
