"""A stand-in for the Hub on 127.0.0.1, with the routes that the real client uses to push and to load by id."""

import base64
import hashlib
import json
import os
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from huggingface_hub import constants

USER = "ada"
TOKEN = "hf_" + "madeup" * 6
# The start of a script that stands for a user's machine: it lacks our packages, and reaches only the stand-in.
CLEAN_START = """
import sys
sys.modules["hopsense"] = sys.modules["en_core_web_sm"] = None

def stay_on_loopback(event, args):
    if event in ("socket.getaddrinfo", "socket.connect"):
        address = args[1] if event == "socket.connect" else args
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "localhost"):
            raise OSError(f"This test reaches only 127.0.0.1, not {address[0]}.")

sys.addaudithook(stay_on_loopback)
"""
_NOT_FREE = "Hosting Gradio and Docker Spaces on free cpu-basic requires a PRO subscription."
_ID = r"(?P<name>[^/]+/[^/]+?)"
_API = rf"/api/(?P<kind>model|dataset|space)s/{_ID}"
_WEB = rf"/(?:(?P<kind>dataset|space)s/)?{_ID}"


@dataclass
class Repo:
    name: str
    private: bool
    files: dict[str, bytes] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    hardware: str = "cpu-basic"
    commits: list[str] = field(default_factory=lambda: ["initial commit"])  # their titles, the newest first

    @property
    def sha(self):
        return hashlib.sha1(json.dumps({name: _oid(data) for name, data in self.files.items()}).encode()).hexdigest()


class FakeHub(ThreadingHTTPServer):
    """`repos` is keyed by type and id. `faults` maps a piece of a request line to a status, or to "drop"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.large_files, self.faults, self.requests = {}, {}, {}, []
        self.is_free = False  # whether the account has no paid plan

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def variables(self, home):
        names = {"HF_ENDPOINT": self.url, "HF_HOME": str(home), "HF_TOKEN": TOKEN, "NO_PROXY": "127.0.0.1"}
        return names | {"HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_OFFLINE": "0"}

    def environment(self, home):
        """For another process, which then knows no other Hub, token or cache."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HOPSENSE_"))}
        return kept | self.variables(home) | {"HF_UPDATE_DOWNLOAD_COUNTS": "0"}

    def connect(self, patch, home):
        """For this process. The client read its variables at import, so its copies of them are replaced too."""
        patch.delenv("HUGGING_FACE_HUB_TOKEN", raising=False)
        for name, value in self.variables(home).items():
            patch.setenv(name, value)
        old_home = constants.HF_HOME
        for name, value in list(vars(constants).items()):
            if isinstance(value, str) and value.startswith(old_home):
                patch.setattr(constants, name, str(home) + value.removeprefix(old_home))
        patch.setattr(constants, "HF_TOKEN_PATH", str(home / "token"))
        patch.setattr(constants, "ENDPOINT", self.url)
        patch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", self.url + "/{repo_id}/resolve/{revision}/{filename}")
        for name in "HF_HUB_DISABLE_XET", "HF_HUB_DISABLE_TELEMETRY":
            patch.setattr(constants, name, True)
        patch.setattr(constants, "HF_HUB_OFFLINE", False)


def _oid(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


def _entry(name, data):
    return {"type": "file", "path": name, "size": len(data), "oid": _oid(data)}


def _error(status, message, code=""):
    return status, {"error": message}, {"X-Error-Message": message, "X-Error-Code": code}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = unquote(urlsplit(self.path).path)
        line = f"{self.command} {path}"
        self.server.requests.append(line)
        fault = next((fault for piece, fault in self.server.faults.items() if piece in line), None)
        if fault == "drop":
            return
        status, content, headers = _error(fault, "Planted fault") if fault else self.route(path)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    do_GET = do_HEAD = do_POST = do_PUT = answer

    def route(self, path):
        if path.startswith("/large/"):  # storage takes a signed address, and no token
            self.server.large_files[hashlib.sha256(self.body).hexdigest()] = self.body
            return 200, {}, {}
        known = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        if not known and self.command in ("POST", "PUT") and "/paths-info/" not in path:
            return _error(401, "Invalid credentials in Authorization header")
        if path == "/api/validate-yaml":
            return 200, {}, {}
        if path == "/api/repos/create":
            return self.create(json.loads(self.body))
        routes = {
            rf"{_API}/preupload/main": self.preupload,
            rf"{_API}/commit/main": self.commit,
            rf"{_API}/commits/main": self.history,
            rf"{_API}/settings": self.settings,
            rf"{_API}/variables": self.variable,
            rf"{_API}/runtime": self.runtime,
            rf"{_API}/hardware": self.hardware,
            rf"{_API}/tree/[^/]+/?(?P<rest>.*)": self.tree,
            rf"{_API}/paths-info/[^/]+": self.paths_info,
            rf"{_API}(/revision/[^/]+)?": self.info,
            rf"{_WEB}\.git/info/lfs/objects/batch": self.batch,
            rf"{_WEB}/resolve/[^/]+/(?P<rest>.+)": self.resolve,
        }
        for pattern, handle in routes.items():
            if match := re.fullmatch(pattern, path):
                repo = self.server.repos.get((match["kind"] or "model", match["name"]))
                if repo is None or (repo.private and not known):
                    return _error(404, "Repository not found", "RepoNotFound")
                return handle(repo, *([match["rest"]] if "rest" in match.groupdict() else []))
        return _error(404, f"No route for {path}")

    def create(self, request):
        kind, owner = request.get("type", "model"), request["organization"] or USER
        if owner != USER:
            return _error(403, f"You cannot create a repository under {owner}")
        name = f"{owner}/{request['name']}"
        repo = Repo(name, request.get("visibility") == "private", hardware=request.get("hardware", Repo.hardware))
        if kind == "space" and self.server.is_free and repo.hardware != "zero-a10g":
            return _error(402, _NOT_FREE)
        status = 409 if (kind, name) in self.server.repos else 200
        self.server.repos.setdefault((kind, name), repo)
        return status, {"url": f"{self.server.url}/{'' if kind == 'model' else f'{kind}s/'}{name}"}, {}

    def preupload(self, repo):
        def mode(name):
            large = name.endswith((".safetensors", ".parquet"))
            return {"path": name, "uploadMode": "lfs" if large else "regular", "shouldIgnore": False}

        return 200, {"files": [mode(file["path"]) for file in json.loads(self.body)["files"]]}, {}

    def batch(self, repo):
        objects = json.loads(self.body)["objects"]
        for wanted in objects:
            if wanted["oid"] not in self.server.large_files:
                wanted["actions"] = {"upload": {"href": f"{self.server.url}/large/{wanted['oid']}"}}
        return 200, {"objects": objects}, {}

    def commit(self, repo):
        for line in map(json.loads, self.body.splitlines()):
            key, value = line["key"], line["value"]
            if key == "header":
                repo.commits.insert(0, value["summary"])
            elif key == "file":
                repo.files[value["path"]] = base64.b64decode(value["content"])
            elif key == "lfsFile":
                repo.files[value["path"]] = self.server.large_files[value["oid"]]
            elif key == "deletedFile":
                del repo.files[value["path"]]
        return 200, {"commitUrl": f"{self.server.url}/{repo.name}/commit/{repo.sha}", "commitOid": repo.sha}, {}

    def history(self, repo):
        about = {"id": repo.sha, "authors": [], "date": "2020-01-01T00:00:00.000Z", "message": ""}
        return 200, [about | {"title": title} for title in repo.commits], {}

    def settings(self, repo):
        repo.private = json.loads(self.body)["visibility"] == "private"
        return 200, {}, {}

    def variable(self, repo):
        request = json.loads(self.body)
        repo.variables[request["key"]] = request["value"]
        return 200, {key: {"value": value} for key, value in repo.variables.items()}, {}

    def runtime(self, repo):
        return 200, {"stage": "NO_APP_FILE", "hardware": {"current": None, "requested": repo.hardware}}, {}

    def hardware(self, repo):
        if (flavour := json.loads(self.body)["flavor"]) != "zero-a10g" and self.server.is_free:
            return _error(402, _NOT_FREE)
        repo.hardware = flavour
        return self.runtime(repo)

    def info(self, repo):
        siblings = [{"rfilename": name} for name in repo.files]
        return 200, {"id": repo.name, "sha": repo.sha, "private": repo.private, "siblings": siblings}, {}

    def tree(self, repo, folder):
        prefix, entries = f"{folder}/" if folder else "", {}
        for name, data in repo.files.items():
            if name.startswith(prefix):
                first, nested, _ = name.removeprefix(prefix).partition("/")
                if nested:
                    entries[prefix + first] = {"type": "directory", "path": prefix + first, "oid": repo.sha}
                if not nested or "recursive=true" in self.path.lower():
                    entries[name] = _entry(name, data)
        return (200, list(entries.values()), {}) if entries else _error(404, "Entry not found", "EntryNotFound")

    def paths_info(self, repo):
        asked = unquote(self.body.decode())
        return 200, [_entry(name, data) for name, data in repo.files.items() if name in asked], {}

    def resolve(self, repo, name):
        if name not in repo.files:
            status, content, headers = _error(404, "Entry not found", "EntryNotFound")
            return status, content, headers | {"X-Repo-Commit": repo.sha}
        data = repo.files[name]
        headers = {"ETag": f'"{_oid(data)}"', "X-Repo-Commit": repo.sha}
        if part := re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", "")):
            return 206, data[int(part[1]) : int(part[2]) + 1], headers
        return 200, data, headers
