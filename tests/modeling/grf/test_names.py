"""Which of a graph's names a text holds: whole ones, however they are accented or inflected."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_grf import tokenizer

from hopsense import ConceptGraph, GRFProcessor

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def matched(names, text, matcher="names", kind="custom"):
    graph = ConceptGraph.from_triples([(name, "relatedto", "hub") for name in names], kind=kind)
    [subgraph] = GRFProcessor(tokenizer(), graph, matcher).subgraphs([text])
    return {name for name, hop in zip(subgraph["concepts"], subgraph["hops"], strict=True) if hop == 0}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Who is in Room 5.2?", "Room 5|2"),
        ("It costs 1,500", "500|1"),
        ("It is 5.75 or .5", "5|75"),
        ("It is -5, (\u22125), \u20135 or -$5", "5"),
        ("It is 5", "-5"),
        ("Her blood is AB-.", "AB"),
        ("Her blood is AB, or AB+", "AB-"),
        ("AB+, C++17 and C#", "AB|C|17"),
        ("I don't know, and won’t", "Don|Won|t"),
        ("O'Neil's trip to Xi'an", "Neil|O|s|Xi"),
        ("At 9:30 on 2024-05-01, by 1/2", "9|30|2024|01|2"),
        ("An F-16, Node.js, the U.S.A. and AT&T", "16|F|Node|js|U.S.|AT"),
        ("कमला यहाँ है", "कमल|यह"),
        ("सीताराम", "राम|सीता"),
        ("கமலா", "கமல"),
        ("インドネシアのタイトル", "インド|タイ"),
        ("เขากินข้าว", "ขา|ก"),
    ],
)
def test_a_piece_of_a_word_or_a_number_is_no_name(text, names):
    assert matched(names.split("|"), text) == set()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("김민수는 서울에서", "김민수|서울"),
        ("박지훈이 부산으로, 이서연씨가 서울로, Zenlo를 학교에서는", "박지훈|부산|이서연|서울|Zenlo|학교"),
        ("izmir", "İzmir"),
        ("DIYARBAKIR ve İSTANBUL'da", "Diyarbakır|Istanbul"),
        ("ΑΘΗΝΑ", "Αθήνα"),
        ("Sao Paulo", "São Paulo"),
        ("Zürich, Lodz, Jose García", "Zurich|Łódź|José García"),
        ("Елка, مُحَمَّد", "Ёлка|محمد"),
        ("Zenlo™", "Zenlo"),
        ("Zenlo and Acme Pro", "Zenlo™|Acme® Pro"),
        ("Kata\u00adrina", "Katarina"),
        ("Katarina, Bo\u200dris, Hawai'i", "Kata\u00adrina|Boris|Hawaiʻi"),
        ("two hot dogs", "hot dog"),
        ("Tavira¹ and Faro²³, 5 km²", "Tavira|Faro|km2"),
        ("Tavira and Lagos (Algarve)", "Tavira¹|Lagos (Algarve)²"),
        ("She plays guitar, baked cakes and is running errands", "play guitar|bake cake|run errands"),
        ("Carried bags", "carry bag"),
        ("Batteries, boxes, shelves, CPUs and police women", "battery|box|shelf|CPU|police woman"),
    ],
)
def test_a_name_is_found_however_it_is_accented_or_inflected(text, names):
    assert matched(names.split("|"), text) == set(names.split("|"))


@pytest.mark.parametrize(
    ("text", "names", "others"),
    [
        ("Room 5.2, then Room 5.", "Room 5.2|Room 5", "5"),
        ("-5 or AB-", "-5|AB-", "5|AB"),
        ("Don's 5-star, Paris-based trip to l'Italie, 1990-1995", "Don|5|Paris|Italie|1990|1995", "s"),
        ("I met Ann.She paid $12 - 15", "Ann|12|15", "-15"),
        ("कमल और कमला", "कमल|कमला", "कम"),
        ("Hòa", "Hòa", "Hoa|Hóa"),
        ("Hòa, мой, ガス, We are in the news", "", "Hóa|мои|カス|Åre|thé|new"),
        ("Williams likes glasses", "glasses", "William|glass"),
        ("It rained Man, 5 km²", "", "Rain Man|km"),
        ("서울대 사과 국가", "", "서울|사|국"),
        ("私はインドと東京に住む", "インド|東京", "京"),
    ],
)
def test_the_name_that_was_meant_wins(text, names, others):
    names = set(filter(None, names.split("|")))
    assert matched(names | set(others.split("|")), text) == names


def test_conceptnets_words_are_whole_too_and_its_phrases_take_plurals():
    names, text = ["hot dog", "don", "75", "cafe"], "I don't pay 5.75 for two hot dogs at a ca\u00adfé."
    assert matched(names, text, "lexicon", "conceptnet") == {"hot dog", "cafe"}


def test_conceptnets_phrases_take_any_form_of_their_verb():
    names = {"play guitar", "eat lunch"}
    assert matched(names, "He plays guitar, and ate lunch.", "lexicon", "conceptnet") == names


# The letters that make a name, and what makes another word of it when it is added. No name here has an ending.
SCRIPTS = {
    "Latin": ("bkmnéüøł", "bké7"),
    "Greek": ("βκμνάώ", "βκά"),
    "Cyrillic": ("бкмнйё", "бкй"),
    "Arabic": ("بكمنس", "بكم"),
    "Hebrew": ("בכמנס", "בכמ"),
    "Devanagari": (["क", "मा", "लि", "स्त"], "कां"),
    "Bengali": (["ক", "মা", "লি"], "কাং"),
    "Tamil": (["க", "மா", "லி"], "கம்"),
    "Hangul": ("김민수울", "김민수"),
    "katakana": ("カタナド", "カナー"),
    "digits": ("1257", ["0", ".5", ",500", ":30", "/2"]),
}
every_script = pytest.mark.parametrize("script", SCRIPTS)
openings, closings = (
    st.sampled_from(["", "x ", "(", "“", "x, ", "\n"]),
    st.sampled_from(["", " x", ")", "”", ". ", "?"]),
)


def names_in(script):
    return st.lists(st.sampled_from(SCRIPTS[script][0]), min_size=2, max_size=5).map("".join)


@every_script
@seeded
@given(data=st.data(), before=openings, after=closings)
def test_a_name_between_boundaries_is_found_in_any_form(script, data, before, after):
    name = " ".join(data.draw(st.lists(names_in(script), min_size=1, max_size=2)))
    typed = data.draw(st.sampled_from([name, name.upper(), name.title(), unicodedata.normalize("NFD", name)]))
    cut = data.draw(st.integers(1, len(typed) - 1))
    typed = typed[:cut] + data.draw(st.sampled_from(["", "\u00ad", "\u200d", "\u200e"])) + typed[cut:]
    assert matched([name], before + typed + data.draw(st.sampled_from(["", "™", "®"])) + after) == {name}


@every_script
@seeded
@given(data=st.data(), before=openings, after=closings)
def test_a_name_inside_a_longer_word_is_never_found(script, data, before, after):
    name, more = data.draw(names_in(script)), data.draw(st.sampled_from(SCRIPTS[script][1]))
    longer = data.draw(st.sampled_from([name + more, data.draw(names_in(script)) + more + name]))
    assert matched([name], before + longer + after) == set()
    assert matched([name, longer], before + longer + after) == {longer}


def test_an_edit_keeps_a_signed_name_apart():
    graph = ConceptGraph.from_triples([("Ann", "has blood", "AB")]).edited(add=[("Bo", "Has_Blood", "AB-")])
    assert sorted(graph.triples()) == [("Ann", "has blood", "AB"), ("Bo", "has blood", "AB-")]
