"""The device that a run takes, and the words for it."""

import logging
import platform
import re
import subprocess
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import parse_flag_from_env

from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)


def runs_on_cpu(args: RunArguments) -> bool:
    """`accelerate launch --cpu` sets the variable, which `TrainingArguments` overlooks on a Mac."""
    return args.use_cpu or parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available()


def processor_name() -> str:
    """The CPU's model. `platform.processor` gives it only on Windows."""
    if platform.system() == "Darwin":
        return subprocess.check_output(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
    listed = Path("/proc/cpuinfo").read_text() if platform.system() == "Linux" else ""
    found = re.search(r"^model name\s*: (.+)", listed, re.MULTILINE)
    return found[1] if found else platform.processor() or platform.machine()


def hardware(settings: Any) -> dict[str, Any]:
    """What the run record says of the machine, from the `TrainingArguments`."""
    device = settings.device
    return {
        "device": torch.cuda.get_device_name(device) if device.type == "cuda" else device.type,
        "processor": processor_name(),
        "processes": settings.world_size,
        "threads": torch.get_num_threads(),
        "mixed_precision": settings.mixed_precision,
    }


def announce(args: RunArguments, settings: Any) -> None:
    found, kind = hardware(settings), settings.device.type
    place = found["device"] if kind == "cuda" else found["processor"]
    place += f", threads: {found['threads']}" * (kind == "cpu")
    place += f", processes: {settings.world_size}" * (settings.world_size > 1)
    precision = f"{args.dtype} weights" + ", the backbone's in 4 bits" * args.load_in_4bit
    precision += f", {settings.mixed_precision} mixed precision" * (settings.mixed_precision != "no")
    logger.info(f"Device: {kind} ({place}). Precision: {precision}." + " --use_cpu takes the CPU." * (kind == "mps"))
    if not settings.use_cpu and settings.world_size == 1 and (count := torch.cuda.device_count()) > 1:
        logger.warning(
            f"One of the {count} GPUs is used. For all, start the script with "
            f"`accelerate launch --multi_gpu --num_processes {count}`."
        )
