"""Running Python in another process, as a user would.

Importing the libraries takes longer than most tests, so processes are forked from a server that has imported them.
That server has imported nothing of hopsense.
"""

import gc
import importlib
import json
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

BLOCKED = "import sys; sys.modules['hopsense'] = sys.modules['en_core_web_sm'] = None\n"
TESTS = Path(__file__).resolve().parent
_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(
    [
        *("transformers.trainer", "transformers.pipelines", "transformers.processing_utils", "spacy"),
        *("transformers.models.gpt2.modeling_gpt2", "transformers.models.roberta.modeling_roberta"),
    ]
)


class Python:
    """Like `python -c CODE ARGS...`, started at once. As a context manager, it is killed on the way out."""

    def __init__(self, code, *args, cwd=".", environment=None):
        self._logs = Path(tempfile.mkdtemp(dir=os.environ["HOPSENSE_CACHE"]))
        for name in "output", "errors":
            (self._logs / name).touch()
        environment = dict(os.environ if environment is None else environment)
        self.process = _SERVER.Process(target=_run, args=(code, [*map(str, args)], cwd, environment, self._logs))
        self.process.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.join()

    @property
    def output(self):
        return (self._logs / "output").read_text(encoding="utf-8")

    @property
    def errors(self):
        return (self._logs / "errors").read_text(encoding="utf-8")

    def finish(self):
        with self:
            self.process.join(300)
        assert self.process.exitcode == 0, self.errors[-3000:]
        return self.output


def _run(code, args, cwd, environment, logs):
    assert "hopsense" not in sys.modules
    gc.freeze()
    for stream, name in (sys.stdout, "output"), (sys.stderr, "errors"):
        os.dup2(os.open(logs / name, os.O_WRONLY), stream.fileno())
        stream.reconfigure(line_buffering=True, encoding="utf-8")
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    # Neither this clone, whose `spaces` folders would shadow a library, nor the remote code that tests have loaded.
    path = [
        p for p in sys.path if Path(p) not in (TESTS, TESTS.parent) and not Path(p, "transformers_modules").exists()
    ]
    sys.argv, sys.path[:] = ["-c", *args], [str(Path.cwd()), *path]
    _read_the_environment_again()
    exec(code, {"__name__": "__main__"})


def _read_the_environment_again():
    """These libraries read their variables on import."""
    import datasets.config
    from huggingface_hub import constants, hf_api
    from transformers import dynamic_module_utils

    importlib.reload(constants)
    importlib.reload(datasets.config)
    hf_api.api.endpoint = constants.ENDPOINT
    dynamic_module_utils.HF_MODULES_CACHE = os.environ.get("HF_MODULES_CACHE", f"{constants.HF_HOME}/modules")


def without_hopsense(code, *args, cwd):
    """Run `code` offline, where neither hopsense nor spaCy's model can be imported. Its last line of output is JSON."""
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_MODULES_CACHE": str(cwd / "modules")}
    environment.pop("HOPSENSE_SPACY_MODEL", None)
    return json.loads(Python(BLOCKED + code, *args, cwd=cwd, environment=environment).finish().splitlines()[-1])
