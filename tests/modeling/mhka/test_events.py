import pytest

from hopsense.modeling.mhka import EventParser
from hopsense.modeling.mhka.events import Event
from hopsense.modeling.mhka.rules import find_rules, render_rule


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


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Nora no longer likes coffee.", ["PersonX no longer likes coffee"]),
        ("Neither Nora nor Sam likes coffee.", ["neither PersonX nor PersonY likes coffee"]),
        ("Nora neither called nor wrote.", ["PersonX did not call", "PersonX did not write"]),
        ("Nora neither likes nor drinks coffee.", ["Nora neither likes nor drinks coffee"]),
        (
            "Nora doesn't like tea, nor does she like coffee.",
            ["PersonX doesn't like tea", "PersonX does not like coffee"],
        ),
        ("Nora hardly ever drinks coffee.", ["PersonX hardly ever drinks coffee"]),
        ("Nora almost fell and screamed.", ["PersonX almost fell", "PersonX screamed"]),
        ("Nora left without paying.", ["PersonX left without paying"]),
        ("Without paying the bill, Nora left.", ["PersonX left without paying the bill"]),
        ("Nora walked instead of driving.", ["PersonX walked instead of driving"]),
        ("I don't think Sam likes coffee.", ["PersonX don't think Sam likes coffee"]),
        ("Not even Nora likes coffee.", ["Not even Nora likes coffee"]),
    ],
)
def test_a_negation_stays(english, sentence, expected):
    assert [event.generic for event in english([sentence])[0]] == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The roof will be fixed by Sam.", "Sam will fix the roof"),
        ("The roof won't be fixed by Sam.", "Sam will not fix the roof"),
        ("The roof could have been fixed by Sam.", "Sam could have fixed the roof"),
        ("The roof was being fixed by the twins.", "the twins were fixing the roof"),
        ("The roof had been fixed by Sam.", "Sam had fixed the roof"),
        ("Nora is no longer loved by Sam.", "Sam no longer loves Nora"),
        ("She was seen by Tom and Ann.", "Tom and Ann have seen her"),
    ],
)
def test_a_passive_keeps_its_tense(english, sentence, expected):
    assert [event.text for event in english([sentence])[0]] == [expected]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("What did Nora buy?", "did buy what"),
        ("What did Nora buy at the shop?", "did buy what at the shop"),
        ("Who did Nora talk to?", "did talk to who"),
        ("Didn't Nora buy milk?", "didn't buy milk"),
        ("Sam liked the book that Nora bought.", "bought the book"),
    ],
)
def test_a_question_reads_in_a_statements_order(english, sentence, expected):
    assert english([sentence])[0][-1] == (f"Nora {expected}", "Nora", f"PersonX {expected}")


@pytest.mark.parametrize(
    ("sentence", "rule"), [("The twins lost.", "The twins feel"), ("Farmers sold corn.", "farmers feel")]
)
def test_a_rule_agrees_with_the_subject_that_was_parsed(english, sentence, rule):
    [[found]] = find_rules(
        [{"text": sentence}], english, lambda events: [{"event": events[0], "dimension": "xReact", "inference": "sad"}]
    )
    assert render_rule(found) == f"{rule} sad"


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
