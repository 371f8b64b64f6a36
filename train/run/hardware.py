"""What a run says and records of its machine."""

import logging
import platform
import re
import subprocess
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from hopsense import __version__
from hopsense.core.notices import notify
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)


def processor_name() -> str:
    """The CPU's model. `platform.processor` gives it only on Windows."""
    if platform.system() == "Darwin":
        return subprocess.check_output(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
    listed = Path("/proc/cpuinfo").read_text() if platform.system() == "Linux" else ""
    found = re.search(r"^model name\s*: (.+)", listed, re.MULTILINE)
    return found[1] if found else platform.processor() or platform.machine()


def hardware(args: RunArguments) -> dict[str, Any]:
    """What the run record says of the machine."""
    return {
        "device": torch.cuda.get_device_name(args.device) if args.device.type == "cuda" else args.device.type,
        "processor": processor_name(),
        "processes": args.world_size,
        "threads": torch.get_num_threads(),
        "mixed_precision": args.mixed_precision,
    }


@cache
def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("torch", "transformers", "datasets", "accelerate", "spacy")}
    return {"hopsense": __version__, "python": platform.python_version()} | libraries


def announce(args: RunArguments) -> None:
    found, kind = hardware(args), args.device.type
    place = found["device"] if kind == "cuda" else found["processor"]
    place += f", threads: {found['threads']}" * (kind == "cpu")
    place += f", processes: {args.world_size}" * (args.world_size > 1)
    precision = f"{args.dtype} weights" + ", the backbone's in 4 bits" * args.load_in_4bit
    precision += f", {args.mixed_precision} mixed precision" * (args.mixed_precision != "no")
    logger.info(f"Device: {kind} ({place}). Precision: {precision}." + " --use_cpu takes the CPU." * (kind == "mps"))
    if not args.use_cpu and args.world_size == 1 and (count := torch.cuda.device_count()) > 1:
        notify(
            f"One of the {count} GPUs is used. For all, use `accelerate launch --multi_gpu --num_processes {count}`."
        )
