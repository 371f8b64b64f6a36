"""Two settings of the process that make training on a CPU faster."""

import ctypes
import os
import platform

import psutil
import torch


def reuse_freed_memory() -> None:
    """Have glibc keep large blocks. By default each step's gradients go back to the kernel and are faulted in anew.

    `benchmarks/allocator.py` measures the gain.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # from malloc.h
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, 2**31 - 1)


def use_every_core() -> None:
    """Undo the single thread that `accelerate launch` allows by default. A number that the user chose stands."""
    if os.environ.get("OMP_NUM_THREADS") != "1" or "ACCELERATE_MIXED_PRECISION" not in os.environ:
        return
    try:
        launcher = psutil.Process(os.getppid())
        command, environment = " ".join(launcher.cmdline()), launcher.environ()
    except psutil.Error:
        return
    if "OMP_NUM_THREADS" not in environment and "threads_per_process" not in command.replace("-", "_"):
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        torch.set_num_threads(min(allowed, psutil.cpu_count(logical=False) or allowed))
