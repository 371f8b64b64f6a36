import pytest

from hopsense.modeling.mhka import EventParser
from hopsense.modeling.mhka.events import Event


def test_the_papers_figure_2(english):
    assert english(["Priya bought and broke a new laptop."]) == [
        [
            Event("Priya bought a new laptop", "Priya", "PersonX bought a new laptop"),
            Event("Priya broke a new laptop", "Priya", "PersonX broke a new laptop"),
        ]
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The window was broken by Tom.", [("Tom has broken the window", "Tom")]),
        ("The cake was not eaten by him.", [("he has not eaten the cake", "he")]),
        ("The car was stolen.", [("The car was stolen", "The car")]),
        ("Sam did not give up.", [("Sam did not give up", "Sam")]),
        ("Sam decided to call his mother.", [("Sam decided to call his mother", "Sam")]),
        ("She's happy, and Bob's dog doesn't bark.", [("She's happy", "She"), ("Bob's dog doesn't bark", "Bob's dog")]),
        ("The man who sold the car left.", [("The man sold the car", "The man"), ("The man left", "The man")]),
        ("Wow!", [("Wow", "someone")]),
        (" ... ", []),
    ],
)
def test_events(english, sentence, expected):
    assert [event[:2] for event in english([sentence])[0]] == expected


def test_a_very_long_sentence_is_parsed_in_part(english):
    assert 1 <= len(english(["Sam ran and " * 8000])[0]) <= 16
    assert english(["of a dog " * 8000, "a, " * 8000, "ran, " * 8000])[0]


def test_a_saved_parser_gives_the_same_events_and_holds_no_input(english, tmp_path):
    sentence = ["Quorbix bought and broke a new laptop."]
    expected = english(sentence)
    english.save(tmp_path / "parser")
    loaded = EventParser.load(tmp_path / "parser")
    assert "Quorbix" not in loaded.nlp.vocab.strings
    assert loaded(sentence) == expected and loaded.name == english.name


def test_without_spacys_model_a_sentence_is_one_event(monkeypatch, caplog):
    monkeypatch.setattr(EventParser.from_spacy.__func__, "__defaults__", ("no_such_model",))
    assert EventParser.installed()(["Priya ran and fell."])[0][0][:2] == ("Priya ran and fell", "someone")
    assert "python -m spacy download en_core_web_sm" in caplog.text
