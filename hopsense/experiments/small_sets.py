"""`--small`: any set at a size for a small machine."""

from dataclasses import replace
from typing import Any

from hopsense.experiments.run_sets import Run, RunSet

# The papers' rates suit tens of thousands of steps. In one short pass they would leave a model where it began.
WRITER = {"backbone": "distilbert/distilgpt2", "learning_rate": 1e-4, "new_learning_rate": 1e-3}
CHOOSER = {"backbone": "cross-encoder/nli-deberta-v3-xsmall", "learning_rate": 4e-5, "new_learning_rate": 2e-4}
SMALL = {  # by model or system; the others are small already
    **dict.fromkeys(("grf", "comet-emb"), WRITER),
    **dict.fromkeys(("mcqueen", "l2r2"), CHOOSER),
    "mhka": CHOOSER | {"knowledge_size": 128},
}
LONG = {"per_device_train_batch_size": 1, "gradient_accumulation_steps": 8, "per_device_eval_batch_size": 2}
FROZEN_LAYERS = {"grf": 3, "mhka": 6}  # the most: half of that backbone's
SCORED_SHARE, DEV_SHARE = 0.5, 0.05  # of the training rows


def shrunk(run_set: RunSet, rows: int) -> RunSet:
    """One seed, and one pass over at most `rows` rows with a small backbone and its rates. A grid stays whole."""

    def small(run: Run) -> Run:
        fraction = float((run.settings | run.point).get("train_fraction", 1))
        settings: dict[str, Any] = {
            "num_train_epochs": 1,
            "max_train_samples": max(round(rows * fraction), 1),
            "max_eval_samples": max(round(rows * DEV_SHARE), 2),
        }
        settings |= SMALL.get(run.settings.get("system", run.model), {})
        if run.settings.get("knowledge_mode") == "joint" or run.settings.get("system") == "mcqueen":
            settings |= LONG  # Eight such rows at once take 14 GB or more.
        if "frozen_layers" in run.settings:
            settings["frozen_layers"] = min(int(run.settings["frozen_layers"]), FROZEN_LAYERS[run.model])
        return replace(run, settings=run.settings | settings)

    runs, scored = list(map(small, run_set.runs)), max(round(rows * SCORED_SHARE), 2)
    about = f"{run_set.about} Shrunk to one pass over at most {rows:,} rows.".strip()
    return replace(run_set, runs=runs, about=about, seeds=1, max_samples=min(scored, run_set.max_samples or scored))
