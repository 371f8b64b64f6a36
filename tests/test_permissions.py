"""Whatever is saved outside the cache follows the umask. safetensors would leave its files private."""

import os
import stat

import pytest
import spacy
import tiny_grf
import tiny_mhka

from hopsense import Guide
from hopsense.core.writes import write_text
from hopsense.modeling.graph.matching import SpacyMatcher
from hopsense.train import grf
from hopsense.train.run.folder import RunFolder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs file modes")


@pytest.fixture
def umask():
    before = os.umask(0o002)
    yield
    os.umask(before)


def unlike_the_umask(folder):
    modes = {path: stat.S_IMODE(path.stat().st_mode) for path in folder.rglob("*") if path.suffix != ".lock"}
    assert any(path.suffix == ".safetensors" for path in modes)
    return {str(path): oct(mode) for path, mode in modes.items() if mode != (0o775 if path.is_dir() else 0o664)}


def test_what_python_saves(umask, tmp_path):
    encoder, out = tiny_mhka.make_backbone(tmp_path / "encoder"), tmp_path / "out"
    for part in tiny_grf.build():
        part.save_pretrained(out / "grf")
    for part in tiny_mhka.make_model(encoder, "cip"), tiny_mhka.make_processor("cip", rules=None):
        part.save_pretrained(out / "mhka")
    Guide.from_pretrained(encoder).save_pretrained(out / "guide")
    spacy.blank("en").to_disk(tmp_path / "spacy")
    SpacyMatcher(tmp_path / "spacy").save(out / "matcher.safetensors")
    write_text(out / "text.txt", "Hello.")
    assert unlike_the_umask(out) == {}


def test_what_training_saves(umask, tmp_path, monkeypatch):
    flags, on_the_way, finishing = tiny_grf.training_flags(tmp_path), [], RunFolder.finishing

    def watched(folder, record):
        on_the_way.append(unlike_the_umask(folder.work))
        return finishing(folder, record)

    monkeypatch.setattr(RunFolder, "finishing", watched)
    grf.main([*flags, "--max_steps=2", "--save_steps=1", "--select_by=loss", f"--output_dir={tmp_path / 'out/run'}"])
    assert on_the_way == [{}] and unlike_the_umask(tmp_path / "out") == {}
