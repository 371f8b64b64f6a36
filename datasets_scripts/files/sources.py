"""Where each publisher's file lives, and under which licence."""

from hopsense.datasets_scripts.files.downloads import Source

NO_LICENSE = "none stated"

_GITHUB = "https://raw.githubusercontent.com"
_COMVE = (
    f"{_GITHUB}/wangcunxiang/SemEval2020-Task4-Commonsense-Validation-and-Explanation"
    "/c55b1a9e6cb66997675f85073e17a9522cf38c2c/ALL%20data/Training%20%20Data"
)
_EG_SPLIT = f"{_GITHUB}/DM2-ND/MoKGE/b36a6908c62a/data/eg"
_STORIES = f"{_GITHUB}/JianGuanTHU/StoryEndGen/bc7e7be18ab1b4adce735eb88a17cf7840bd411f/data"
_CIP = f"{_GITHUB}/Heidelberg-NLP/MHKA/48bac77e0da3/data/Counter_Invariance_Prediction"
_ART = "https://storage.googleapis.com/ai2-mosaic/public/abductive-commonsense-reasoning-iclr2020"

_SHA256 = {
    "comve/subtaskC_data_all.csv": "6ae55c4ff0aca766a45c9d66986180048a2b464bfcf11c2ad21c0507c1524aaa",
    "comve/subtaskC_answers_all.csv": "2041f39a7e561afef3cb28690f98153236ca7bbe2ab5cca16992fdc82d24f826",
    "comve/val.source": "dc8ec684316fa9d9a21babe54ccf35f21ddd850eb712055c2c4100dbb2c8e823",
    "comve/test.source": "f85bd2889cb0f8384a47655e54a5ec036f6444e67e868d8e6e06de111d9ee6ba",
    "rocstories/val.post": "796c8cd7a39239d7b554b84d3a1f89ba69dc78b14ca5fd2547e581358e47c2ac",
    "rocstories/val.response": "56b3e46a1ff81d9645cddfc94f75a7c6d9db6c9ff58b6b47de881ff9c291736d",
    "rocstories/test.post": "8d7e4d76dbf1cd9084fc08ef87d9504fa1aa66ad84143935f12b9fcf57c70846",
    "rocstories/test.response": "380de11a84b130b449fe1f85eb1ce786115f38143a5060fdd4fcfd79302f9b6d",
    "cip/val.csv": "8299a0615a453cb2405093e242a42bbd6cfe4a5c2418d743118bdcade37c4aaf",
    "cip/test.csv": "104609e6df96ae1b20e86526a2123dbf5a186ca8706682df7ae988d13c03370d",
}


def _file(name: str, folder_url: str, license: str) -> Source:
    return Source(name, f"{folder_url}/{name.split('/')[1]}", license, _SHA256.get(name))


def _art(archive: str, name: str, member: str) -> Source:
    return Source(f"{archive}/{name}", f"{_ART}/{archive}.zip", "Apache-2.0", archive=f"{archive}.zip", member=member)


_VAL = {"train": "train", "validation": "val", "test": "test"}
_DEV = {"train": "train", "validation": "dev", "test": "test"}
_HELD_OUT = ("validation", "test")

COMVE_STATEMENTS = _file("comve/subtaskC_data_all.csv", _COMVE, "CC BY-SA 4.0")
COMVE_ANSWERS = _file("comve/subtaskC_answers_all.csv", _COMVE, "CC BY-SA 4.0")
EG_SPLITS = {split: _file(f"comve/{_VAL[split]}.source", _EG_SPLIT, "CC BY-SA 4.0") for split in _HELD_OUT}

STORY_STARTS = {split: _file(f"rocstories/{stem}.post", _STORIES, NO_LICENSE) for split, stem in _VAL.items()}
STORY_ENDINGS = {split: _file(f"rocstories/{stem}.response", _STORIES, NO_LICENSE) for split, stem in _VAL.items()}

ANLG = {split: _art("anlg", f"{stem}.jsonl", f"{stem}-w-comet-preds.jsonl") for split, stem in _DEV.items()}
ANLI = {split: _art("anli", f"{stem}.jsonl", f"{stem}.jsonl") for split, stem in _DEV.items()}
ANLI_LABELS = {split: _art("anli", f"{stem}-labels.lst", f"{stem}-labels.lst") for split, stem in _DEV.items()}

CIP = {split: _file(f"cip/{_VAL[split]}.csv", _CIP, NO_LICENSE) for split in _HELD_OUT}
TIMETRAVEL_TRAIN = Source(
    "timetravel/train_supervised_small.json",
    "https://drive.usercontent.google.com/download?id=150jP5FEHqJD3TmTO_8VGdgqBftTDKn4w&export=download&confirm=t",
    "MIT",
    archive="TimeTravel.zip",
    member="train_supervised_small.json",
)

CONCEPTNET_CREDIT = "ConceptNet, Speer et al. 2017 and its contributors"
CONCEPTNET = Source(
    "conceptnet/conceptnet-assertions-5.6.0.csv.gz",
    "https://s3.amazonaws.com/conceptnet/downloads/2018/edges/conceptnet-assertions-5.6.0.csv.gz",
    "CC BY-SA 4.0",
)

OMCS_CREDIT = "Open Mind Common Sense and its contributors, as published with ConceptNet (Speer et al. 2017)"
OMCS = _file("omcs/omcs-sentences-free.txt", "https://s3.amazonaws.com/conceptnet/downloads/2018", "CC BY 4.0")

ATOMIC_CREDIT = "ATOMIC, Sap et al. 2019"
ATOMIC = {
    split: Source(
        f"atomic/v4_atomic_{stem}.csv",
        "https://homes.cs.washington.edu/~msap/atomic/data/atomic_data.tgz",
        "CC BY 4.0",
        archive="atomic_data.tgz",
        member=f"v4_atomic_{stem}.csv",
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
