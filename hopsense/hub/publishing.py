"""Pushing to the Hub. A push is one commit, so a failed one leaves the repository's files as they were."""

import json
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils import httpx, validate_repo_id

from hopsense import __version__
from hopsense.hub.space import HARDWARE, fitted_to
from hopsense.hub.uploads import Upload, plan_upload

logger = logging.getLogger(__name__)

CHECKPOINTS_VARIABLE = "HOPSENSE_CHECKPOINTS"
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
        raise ValueError(
            f"Expected a repository's id, such as your-name/grf-eg, but got {repo_id!r}. "
            "Use letters, digits, '-', '_' and '.', with at most one '/'."
        ) from None


def push_folder(folder: str | Path, repo_id: str, *, public: bool = False, dry_run: bool = False) -> str | None:
    """Push a checkpoint or a data set repository, and return its address. A dry run logs what would go."""
    upload = plan_upload(folder)
    check_destination(upload, repo_id, public=public)
    if dry_run:
        logger.info(describe(upload, repo_id, public=public))
        return None
    address = send(upload, repo_id, public=public)
    logger.info(f"Pushed {folder} to {address}.")
    return address


def check_destination(
    upload: Upload, repo_id: str, *, public: bool, checkpoints: Sequence[str] = (), hardware: str | None = None
) -> None:
    """All that can be checked, or warned of, without the network."""
    check_repo_id(repo_id)
    if upload.repo_type == "space" and not checkpoints:
        raise ValueError("A Space needs a model. Push one first, and name its repository with --checkpoint.")
    if upload.repo_type != "space" and (checkpoints or hardware):
        flag = "--checkpoint" if checkpoints else "--hardware"
        raise ValueError(f"{flag} is for the Space, and this folder holds a {upload.repo_type}. Leave it out.")
    if hardware and hardware not in HARDWARE:
        raise ValueError(f"--hardware must be {' or '.join(HARDWARE)}, not {hardware!r}.")
    for checkpoint in checkpoints:
        if Path(checkpoint).is_absolute() or checkpoint.startswith("."):
            raise ValueError(f"A Space cannot read the folder {checkpoint}. Push it, and give its repository's id.")
        check_repo_id(checkpoint)
    if public and upload.unlicensed:
        logger.warning(
            f"warning: no licence is stated for {' or for '.join(upload.unlicensed)}. "
            "Make it public only if you have the right to share it."
        )


def describe(
    upload: Upload, repo_id: str, *, public: bool, checkpoints: Sequence[str] = (), hardware: str | None = None
) -> str:
    upload = fitted_to(upload, flavour := HARDWARE[hardware or "cpu"])
    sizes = {
        name: len(content) if isinstance(content, bytes) else content.stat().st_size
        for name, content in upload.addressed_to(repo_id).items()
    }
    lines = [
        f"Would push {len(sizes)} files ({sum(sizes.values()) / 1e6:,.1f} MB) to the "
        f"{'public' if public else 'private'} {upload.repo_type} repository {repo_id}:",
        *(f"{size:>15,}  {name}" for name, size in sizes.items()),
    ]
    if checkpoints:
        lines.append(f"Would set {CHECKPOINTS_VARIABLE}={','.join(checkpoints)}")
        lines.append(f"Would run on {flavour}{'' if hardware else ', unless the Space exists with other hardware'}")
    if upload.left_out:
        lines.append(f"Left out: {', '.join(upload.left_out)}")
    return "\n".join(lines)


def send(
    upload: Upload, repo_id: str, *, public: bool, checkpoints: Sequence[str] = (), hardware: str | None = None
) -> str:
    """Create or update the repository, and return its address. Without `hardware`, a Space keeps what it has."""
    check_token()
    api = HfApi(os.environ.get("HF_ENDPOINT", "").rstrip("/") or None)
    kind = upload.repo_type
    flavour: Any = hardware and HARDWARE[hardware]
    with _explaining_failures(repo_id, kind, api.endpoint):
        models = dict(_find_checkpoint(api, checkpoint) for checkpoint in checkpoints)
        sdk = "gradio" if kind == "space" else None
        # A new repository is private even with `public`, until it is complete.
        address = api.create_repo(
            repo_id, repo_type=kind, private=True, exist_ok=True, space_sdk=sdk, space_hardware=flavour
        )
        repo_id = address.repo_id  # now with its owner
        existing: Any = api.repo_info(repo_id, repo_type=kind)
        if not (existing.private or public):
            raise FileExistsError(
                f"{repo_id} already exists and is public, so nothing was sent. Pass --public to publish there, or "
                "choose another name."
            )
        if kind == "space":
            upload = fitted_to(upload, _set_hardware(api, repo_id, flavour))
        if models:  # before the commit, which starts the Space
            api.add_space_variable(repo_id, CHECKPOINTS_VARIABLE, ",".join(models))
        outdated = [file.rfilename for file in existing.siblings or [] if upload.outdates(file.rfilename)]
        operations: list[CommitOperationAdd | CommitOperationDelete] = [
            *(CommitOperationAdd(name, content) for name, content in upload.addressed_to(repo_id).items()),
            *map(CommitOperationDelete, outdated),
        ]
        api.create_commit(repo_id, operations, repo_type=kind, commit_message=f"Push with hopsense {__version__}")
        if public and existing.private:
            api.update_repo_settings(repo_id, repo_type=kind, private=False)
            logger.info(f"{repo_id} is now public, with its whole history.")
    if upload.left_out:
        logger.info(f"Left out: {', '.join(upload.left_out)}")
    if outdated:
        logger.info(f"Removed from an earlier push, and kept in its history: {', '.join(outdated)}")
    if private := [name for name, is_private in models.items() if is_private]:
        logger.warning(
            f"The Space cannot read the private {', '.join(private)} until you add a read token as the secret HF_TOKEN "
            f"at {address}/settings. Your own token was not uploaded."
        )
    return str(address)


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
    if not {file.rfilename for file in info.siblings or []} & {"pipeline_grf.py", "pipeline_mhka.py"}:
        raise ValueError(f"--checkpoint {repo_id} is not a GRF or MHKA checkpoint, so the Space could not use it.")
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
