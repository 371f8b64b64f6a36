import pytest
from tiny_mhka import make_backbone

from hopsense.modeling.mhka import EventParser


@pytest.fixture(scope="session")
def backbone(tmp_path_factory):
    return make_backbone(tmp_path_factory.mktemp("roberta"))


@pytest.fixture(scope="session")
def english():
    from hopsense.datasets_scripts.files.english import find_english_model

    folder = find_english_model(download=False)
    if folder is None:
        pytest.skip("needs spaCy's English model")
    return EventParser.from_spacy(folder)


@pytest.fixture(params=["anli", "cip"])
def task(request):
    return request.param
