"""Pushing to the Hub. A push is one commit, so a failed one leaves the repository's files as they were."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils import httpx, validate_repo_id

from hopsense import __version__
from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.core.places import digest
from hopsense.datasets_scripts.files.sources import NO_LICENSE
from hopsense.hub.privacy import is_hub_id, local_model_error
from hopsense.hub.uploads import Upload, plan_upload

CHECKPOINTS_VARIABLE = "HOPSENSE_CHECKPOINTS"
HARDWARE = {"cpu": "cpu-basic", "zerogpu": "zero-a10g"}  # the Hub's names for the two kinds with no hourly price
_CPU_TORCH = rb"--extra-index-url https://download.pytorch.org/whl/cpu\n\1+cpu"
_AGAIN = "Your files are untouched. Run `hopsense push` again: large files that already arrived are not sent twice."
_SPACE_PLANS = (
    "A Gradio Space on a CPU needs a paid plan. A free personal account, with a verified email and older than 30 days, "
    "may instead have two on ZeroGPU: `--hardware zerogpu`. `hopsense demo` runs it on your own machine."
)


def check_token() -> None:
    """Fail if there is no token to push with. This asks no server."""
    if not get_token():
        raise PermissionError(
            "Pushing needs a Hugging Face token, and none was found. Make one with write access at "
            "https://huggingface.co/settings/tokens, then run `hf auth login` or set HF_TOKEN."
        )


def check_repo_id(repo_id: str) -> None:
    try:
        validate_repo_id(repo_id)
    except HFValidationError:
        raise RequestError(
            f"Expected a repository's id, such as your-name/grf-eg, but got {repo_id!r}. "
            "Use letters, digits, '-', '_' and '.', with at most one '/'."
        ) from None


def push_folder(folder: str | Path, repo_id: str, *, public: bool = False) -> str:
    """Push a checkpoint or a data set repository, after a notice that names its data, and return its address."""
    push = Push(plan_upload(folder), repo_id, public)
    notify(push.announcement())
    notify(f"Pushed {folder} to {(address := push.send())}.")
    return address


@dataclass
class Push:
    """An upload and where it goes. Making one checks all that can be checked without the network.

    Attributes:
        checkpoints: The models that a Space serves, by their ids.
        hardware: A key of `HARDWARE`. Without one, a Space keeps what it has.
    """

    upload: Upload
    repo_id: str
    public: bool = False
    checkpoints: Sequence[str] = ()
    hardware: str | None = None

    def __post_init__(self) -> None:
        check_repo_id(self.repo_id)
        kind = self.upload.repo_type
        if kind == "space" and not self.checkpoints:
            raise RequestError("A Space needs a model. Push one first, and name its repository with --checkpoint.")
        if kind != "space" and (self.checkpoints or self.hardware):
            flag = "--checkpoint" if self.checkpoints else "--hardware"
            raise RequestError(f"{flag} is for the Space, and this folder holds a {kind}. Leave it out.")
        if self.hardware and self.hardware not in HARDWARE:
            raise RequestError(f"--hardware must be {' or '.join(HARDWARE)}, not {self.hardware!r}.")
        for name in self.checkpoints:
            if Path(name).is_absolute() or name.startswith("."):
                raise RequestError(f"A Space cannot read the folder {name}. Push it, and give its repository's id.")
            check_repo_id(name)

    @property
    def is_unlicensed(self) -> bool:
        return any(NO_LICENSE in line for line in self.upload.data)

    def announcement(self) -> str:
        """Where the push goes, the data that goes with it, and the files that stay behind."""
        upload, readers = self.upload, "public" if self.public else "private"
        lines = [f"The {readers} {upload.repo_type} repository {self.repo_id} will hold:"]
        lines += [f"  - {line}" for line in upload.data or ["no data of yours but the files that you added"]]
        if self.public and self.is_unlicensed:
            lines.append("Some of this has no stated licence. Make it public only if you have the right to share it.")
        if upload.left_out:
            lines.append(f"Left out: {', '.join(upload.left_out)}")
        return "\n".join(lines)

    def listing(self) -> str:
        """What a dry run shows: each file with its size, and a Space's settings."""
        files = self._files(self.repo_id, flavour := HARDWARE[self.hardware or "cpu"])
        sizes = {name: len(each) if isinstance(each, bytes) else each.stat().st_size for name, each in files.items()}
        lines = [f"Would push {len(sizes)} files ({sum(sizes.values()) / 1e6:,.1f} MB):"]
        lines += [f"{size:>15,}  {name}" for name, size in sizes.items()]
        if self.checkpoints:
            lines.append(f"Would set {CHECKPOINTS_VARIABLE}={','.join(self.checkpoints)}")
            lines.append(f"Would run on {flavour}" + ", unless the Space has other hardware" * (not self.hardware))
        return "\n".join(lines)

    def send(self) -> str:
        """Create or update the repository, and return its address."""
        check_token()
        api = HfApi(os.environ.get("HF_ENDPOINT", "").rstrip("/") or None)
        kind, is_space = self.upload.repo_type, self.upload.repo_type == "space"
        wanted: Any = self.hardware and HARDWARE[self.hardware]
        with _explaining_failures(self.repo_id, kind, api.endpoint):
            for place, name in self.upload.doubtful_models.items():
                if not (is_hub_id(name) and api.repo_exists(name)):
                    raise local_model_error(place, name)
            models = dict(_find_checkpoint(api, name) for name in self.checkpoints)
            space: dict[str, Any] = {"space_sdk": "gradio", "space_hardware": wanted} if is_space else {}
            # A new repository is private even with `public`, until it is complete.
            address = api.create_repo(self.repo_id, repo_type=kind, private=True, exist_ok=True, **space)
            repo_id = address.repo_id  # now with its owner
            existing: Any = api.repo_info(repo_id, repo_type=kind)
            if not (existing.private or self.public):
                raise FileExistsError(
                    f"{repo_id} already exists and is public, so nothing was sent. Pass --public to publish there, or "
                    "choose another name."
                )
            files = self._files(repo_id, _set_hardware(api, repo_id, wanted) if is_space else "")
            added = [CommitOperationAdd(name, content) for name, content in files.items()]
            mark = f"(content {digest({each.path_in_repo: each.upload_info.sha256.hex() for each in added})})"
            if self.public and existing.private:
                _check_history(api, address, mark)
            if models:  # before the commit, which starts the Space
                api.add_space_variable(repo_id, CHECKPOINTS_VARIABLE, ",".join(models))
            outdated = [file.rfilename for file in existing.siblings or [] if self.upload.outdates(file.rfilename)]
            operations: list[Any] = [*added, *map(CommitOperationDelete, outdated)]
            title = f"Push with hopsense {__version__} {mark}"
            api.create_commit(repo_id, operations, repo_type=kind, commit_message=title)
            if self.public and existing.private:
                api.update_repo_settings(repo_id, repo_type=kind, private=False)
        if outdated:
            notify(f"Removed from an earlier push, and kept in its history: {', '.join(outdated)}")
        if private := [name for name, is_private in models.items() if is_private]:
            notify(
                f"The Space cannot read the private {', '.join(private)} until you add a read token as the secret "
                f"HF_TOKEN at {address}/settings. Whoever can open the Space can then use those models and see their "
                "knowledge. Your own token was not uploaded."
            )
        return str(address)

    def _files(self, repo_id: str, flavour: str) -> dict[str, Path | bytes]:
        """A Space on a CPU gets the CPU build of torch, since on Linux the plain one brings gigabytes of CUDA."""
        files = self.upload.addressed_to(repo_id)
        if not flavour.startswith("cpu") or not isinstance(path := files.get("requirements.txt"), Path):
            return files
        return files | {path.name: re.sub(rb"(?m)^(torch==[\d.]+)(?=\r?$)", _CPU_TORCH, path.read_bytes())}


def _check_history(api: HfApi, address: Any, mark: str) -> None:
    """A repository becomes public with all of its commits. The oldest is the one by which the Hub made it."""
    *commits, _ = api.list_repo_commits(address.repo_id, repo_type=address.repo_type)
    if any(mark not in commit.title for commit in commits):
        raise FileExistsError(
            f"{address.repo_id} is private, and its history holds other files than these, which --public would also "
            f"publish. Nothing was sent. Choose a new name, or check that history, make the repository public at "
            f"{address}/settings and push again."
        )


def _set_hardware(api: HfApi, repo_id: str, wanted: Any) -> str:
    """The Hub's name for what the Space will run on. Creating a Space that exists does not change that."""
    runtime = api.get_space_runtime(repo_id)
    present = runtime.requested_hardware or runtime.hardware or HARDWARE["cpu"]
    if wanted and wanted != present:
        api.request_space_hardware(repo_id, wanted)
    return wanted or present


def _find_checkpoint(api: HfApi, repo_id: str) -> tuple[str, bool]:
    """A model's full id, and whether it is private."""
    try:
        info = api.model_info(repo_id)
    except RepositoryNotFoundError:
        raise FileNotFoundError(
            f"--checkpoint {repo_id} is not a model on the Hub that your token can read. "
            "Push it first, with `hopsense push FOLDER REPO_ID`, and give that id with its owner."
        ) from None
    if not any(re.fullmatch(r"pipeline_(grf|mhka|paired)\.py", file.rfilename) for file in info.siblings or []):
        raise RequestError(f"--checkpoint {repo_id} is not a GRF or MHKA checkpoint, so the Space could not use it.")
    return info.id, bool(info.private)


@contextmanager
def _explaining_failures(repo_id: str, kind: str, endpoint: str) -> Iterator[None]:
    try:
        yield
    except (httpx.HTTPError, RuntimeError, json.JSONDecodeError) as error:
        # A large file's failure arrives inside a RuntimeError, and a proxy's error page as bad JSON.
        cause = (error.__cause__ or error) if isinstance(error, RuntimeError) else error
        if not isinstance(cause, HfHubHTTPError):
            raise ConnectionError(
                f"The connection to {endpoint} failed while pushing {repo_id} ({cause!r}). {_AGAIN}"
            ) from error
        status = cause.response.status_code
        reason = f"{status}: {cause.server_message or cause.response.reason_phrase}"
        if status == 401:
            raise PermissionError(
                f"The Hub did not accept your token ({reason}). Run `hf auth login`, or correct HF_TOKEN, which "
                "overrides the login."
            ) from error
        if status == 402:
            remedy = _SPACE_PLANS if kind == "space" else "Free some of your storage there, or change your plan."
            raise PermissionError(f"Your plan on the Hub does not cover {repo_id} ({reason}). {remedy}") from error
        if status in (403, 404):
            raise PermissionError(
                f"The Hub refused the push to {repo_id} ({reason}). Check that the owner in that id is you or your "
                "organisation, and that your token may write there."
            ) from error
        raise OSError(f"The Hub did not take the push to {repo_id} ({reason}). {_AGAIN}") from error
