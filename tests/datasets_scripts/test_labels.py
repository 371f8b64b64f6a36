"""A slip in a training file's labels does not become a class unsaid."""

import pytest
from publisher_files import write

from hopsense.datasets_scripts.repository.splits import load_splits


def classes(tmp_path, *labels):
    rows = "".join(f"text {number}\t{label}\n" for number, label in enumerate(labels))
    splits, _ = load_splits(train_file=write(tmp_path / "train.tsv", f"text\tlabel\n{rows}"), kind="classification")
    return splits["train"].features["label"].names


@pytest.mark.parametrize("slip", ["bad.", "Bad!", "'bad'", "bad,", "not_sure"])
def test_a_label_with_stray_punctuation_is_refused(tmp_path, slip):
    with pytest.raises(ValueError, match=r"line 8: the label .* only in punctuation \(1 and 2 rows\)"):
        classes(tmp_path, *["good", "bad", "not sure"] * 2, slip)


def test_a_rare_label_a_letter_from_another_is_named(tmp_path, caplog):
    classes(tmp_path, *["good", "bad"] * 2, "godo")
    assert "line 6: the rare label 'godo' counts as a class. Did you mean 'good'?" in caplog.text


@pytest.mark.parametrize("labels", ["A A+ A-", "-1 1 15 1.5", "C C++ C#", ". , !", "level1 level2"])
def test_punctuation_that_means_something_makes_a_class(tmp_path, caplog, labels):
    assert sorted(classes(tmp_path, *labels.split(), labels.split()[0])) == sorted(labels.split())
    assert "rare label" not in caplog.text
