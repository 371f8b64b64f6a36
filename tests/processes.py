"""Running Python in another process, as a user would."""

import json
import os
import subprocess
import sys

BLOCKED = "import sys; sys.modules['hopsense'] = sys.modules['en_core_web_sm'] = None\n"


def without_hopsense(code, *args, cwd):
    """Run `code` offline, where neither hopsense nor spaCy's model can be imported. Its last line of output is JSON."""
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_MODULES_CACHE": str(cwd / "modules")}
    environment.pop("HOPSENSE_SPACY_MODEL", None)
    command = [sys.executable, "-c", BLOCKED + code, *map(str, args)]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])
