"""A progress bar over a pipeline's results."""

from collections.abc import Iterable, Iterator
from typing import Any


def with_progress(results: Iterable[Any], pipeline: Any, total: int, shown: bool) -> Iterator[Any]:
    """The results of `pipeline.stream`, under a bar that moves with every batch.

    A pipeline sorts many batches by length and yields when all are done, so the bar counts calls of `postprocess`.
    """
    from tqdm.auto import tqdm

    if not shown:
        yield from results
        return
    postprocess = pipeline.postprocess
    with tqdm(total=total, miniters=1, smoothing=0) as bar:

        def counted(*args: Any, **kwargs: Any) -> Any:
            bar.update(min(1, total - bar.n))
            return postprocess(*args, **kwargs)

        pipeline.postprocess = counted
        try:
            for done, result in enumerate(results, 1):
                bar.update(max(done - bar.n, 0))  # a blank or repeated input takes no place in a batch
                yield result
        finally:
            del pipeline.postprocess
