"""A run's processes, and how they wait for one another's slow work."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from torch import distributed

from hopsense.train.settings.arguments import RunArguments

_PATIENCE = timedelta(days=7)


class Processes:
    """Preparing data may take hours, so it is awaited in a group of its own. `--ddp_timeout` governs training."""

    def __init__(self, args: RunArguments) -> None:
        self.is_main, self._is_first_here = args.process_index == 0, args.local_process_index == 0
        self._group = distributed.new_group(timeout=_PATIENCE) if args.world_size > 1 else None
        self.wait()  # NCCL connects on first use, and does not wait long for that

    def wait(self) -> None:
        if self._group is not None:
            distributed.barrier(self._group)

    @contextmanager
    def first_fills_the_caches(self) -> Iterator[None]:
        """Each machine's first process does the work, then the others do, and all go on together."""
        if not self._is_first_here:
            self.wait()
        yield
        if self._is_first_here:
            self.wait()
        self.wait()
