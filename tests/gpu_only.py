"""A pytest plugin that keeps only the tests that are skipped without a GPU: `pytest -p gpu_only`."""

import re


def pytest_collection_modifyitems(items):
    def needs_a_gpu(item):
        return any(re.search(r"needs (a|two) GPU", m.kwargs.get("reason", "")) for m in item.iter_markers("skipif"))

    items[:] = filter(needs_a_gpu, items)
