import pytest

from hopsense.core.cells import spreadsheet_text


@pytest.mark.parametrize("text", ["=1", "+A1", "-A1*2", "+SUM (1,2)", "-2+3", "@A1", " =A1", "\n=A1", "\r-A1", "＝A1"])
def test_a_formula_stays_text(text):
    assert spreadsheet_text(text) == f"'{text}"
    assert spreadsheet_text(f"a;{text}").startswith("a;'")


@pytest.mark.parametrize("text", ["-5", "-1,234.50", "-1,5", "-1e-3", "-.5", "-5%", "+3", "-", "a=b", "a-b", ""])
def test_numbers_and_plain_text_are_unchanged(text):
    assert spreadsheet_text(text) == text
