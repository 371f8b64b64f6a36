import json

import pytest


@pytest.fixture
def write(tmp_path):
    def save(name, *lines, encoding="utf-8"):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return save


@pytest.fixture
def score(cli):
    def run(*args):
        status, output, error = cli("score", *args, "--json")
        assert status == 0, error
        return json.loads(output)

    return run
