"""Where the shared knowledge lives, and under which licence. A task's files stand in the task's own module."""

from hopsense.datasets_scripts.files.downloads import Source

NO_LICENSE = "none stated"

CONCEPTNET_CREDIT = "ConceptNet, Speer et al. 2017 and its contributors"
CONCEPTNET = Source(
    "conceptnet/conceptnet-assertions-5.6.0.csv.gz",
    "https://s3.amazonaws.com/conceptnet/downloads/2018/edges/conceptnet-assertions-5.6.0.csv.gz",
    "CC BY-SA 4.0",
)

ATOMIC_CREDIT = "ATOMIC, Sap et al. 2019"
ATOMIC = {
    split: Source(
        f"atomic/v4_atomic_{stem}.csv",
        "https://storage.googleapis.com/ai2-mosaic/public/atomic/v1.0/atomic_data.tgz",
        "CC BY 4.0",
        "f22779944e6613044d530875dd9592a333be2e3cb83d25493b36bba7c59b2ba9",
        archive="atomic_data.tgz",
        member=f"v4_atomic_{stem}.csv",
        mirrors=(
            "https://maartensap.com/atomic/data/atomic_data.tgz",
            "https://homes.cs.washington.edu/~msap/atomic/data/atomic_data.tgz",
        ),
    )
    for split, stem in {"train": "trn", "validation": "dev", "test": "tst"}.items()
}

ENGLISH_MODEL = Source(
    "spacy/en_core_web_sm-3.8.0-py3-none-any.whl",
    "https://github.com/explosion/spacy-models/releases/download"
    "/en_core_web_sm-3.8.0/en_core_web_sm-3.8.0-py3-none-any.whl",
    "MIT",
    "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85",
)
