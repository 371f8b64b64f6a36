import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from processes import without_hopsense
from tiny_mhka import ANLI, CIP, ROWS, TABLE, make_model, make_processor
from transformers import AutoProcessor

from hopsense.datasets_scripts.files.english import find_english_model
from hopsense.modeling.mhka import CometRules, EventParser, MHKAPipeline, MHKAProcessor, RetrievedRules
from hopsense.modeling.mhka.rules import RULE_FIELDS


def make_pipeline(backbone, task, **settings):
    model = make_model(backbone, task, use_knowledge=settings.get("knowledge_mode", "attention") == "attention")
    return MHKAPipeline(model=model, processor=make_processor(task, **settings), device="cpu")


def approx(result):
    return pytest.approx(result["scores"], abs=1e-5)


def test_a_result_ranks_its_rules(backbone, task):
    classify = make_pipeline(backbone, task)
    result = classify(ROWS[task][0])
    assert result["score"] == result["scores"][result["label"]] == max(result["scores"].values())
    attention = [rule["attention"] for rule in result["rules"]]
    assert attention == sorted(attention, reverse=True) and sum(attention) == pytest.approx(1) and attention[-1] > 0
    assert {rule["sentence"] for rule in result["rules"]} == set(classify.input_fields)
    assert set(result["rules"][0]) == {"text", "attention", "similarity", *RULE_FIELDS}
    assert len({rule["similarity"] for rule in result["rules"]}) == len(attention)


def test_rules_can_be_given_back_dropped_and_edited(backbone, task):
    classify, row = make_pipeline(backbone, task), ROWS[task][0]
    result = classify(row)
    rules = result["rules"]
    assert classify({**row, "rules": rules}) == result
    assert classify({**row, "rules": rules[3:]})["scores"] != approx(result)
    edited = classify({**row, "rules": [{**rules[0], "inference": "sleep all day"}, *rules[1:]]})
    assert edited["scores"] != approx(result) and any("sleep all day" in rule["text"] for rule in edited["rules"])
    assert classify({**row, "rules": []}) == classify(row, knowledge=False)
    assert classify(row, knowledge=False)["rules"] == []


def test_lists_keep_their_order_and_their_blank_rows(backbone, task):
    classify = make_pipeline(backbone, task)
    first, blank, *rest = classify([ROWS[task][0], dict.fromkeys(ROWS[task][0], " "), *ROWS[task][1:]], batch_size=2)
    assert blank == {"label": None, "score": None, "scores": {}, "rules": [], "notices": []}
    assert [result["scores"] for result in (first, *rest)] == [approx(classify(row)) for row in ROWS[task]]
    assert classify([]) == []


def test_plain_text_and_the_baselines(backbone):
    assert make_pipeline(backbone, "text")("Mia ran.")["rules"][0]["event"] == "Mia ran"
    assert make_pipeline(backbone, "anli", knowledge_mode="none", rules=None)(ANLI[0])["rules"] == []
    rules = make_pipeline(backbone, "anli", knowledge_mode="joint")(ANLI[0])["rules"]
    assert rules and all(rule["attention"] is None for rule in rules)


def test_bad_inputs_name_what_is_expected(backbone):
    classify = make_pipeline(backbone, "cip")
    for wrong in ("Mia ran.", None, ANLI[0]):
        with pytest.raises(ValueError, match="has the fields s1, s2, s3, counterfactual"):
            classify(wrong)
    with pytest.raises(ValueError, match=r"got rule\. Sentences go"):
        classify(CIP[0], rule=[])


@pytest.fixture(scope="module")
def checkpoints(backbone, tmp_path_factory):
    """Both tasks, saved with a retrieval table and, where it is installed, spaCy's model."""
    english = find_english_model(download=False)
    parser = EventParser.from_spacy(english) if english else EventParser()
    rules = RetrievedRules.from_triples(TABLE, encoder=backbone)
    saved = {}
    for task in ROWS:
        classify, folder = make_pipeline(backbone, task, rules=rules, parser=parser), tmp_path_factory.mktemp(task)
        classify.save_pretrained(folder)
        saved[task] = folder, classify
    return saved


def test_threads_each_get_their_own_answer(checkpoints):
    classify = checkpoints["cip"][1]
    rows = [{**CIP[n % 3], "s2": f"Mia ate {n} eggs" + " and ran" * (n % 5)} for n in range(24)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(classify, rows)) == [classify(row) for row in rows]


WITHOUT_THE_PACKAGE = """
import json
import transformers as t
results = []
for folder, auto_class, row, copy in json.loads(sys.argv[1]):
    batch = t.AutoProcessor.from_pretrained(folder, trust_remote_code=True)(**row)
    models = [getattr(t, name).from_pretrained(folder, trust_remote_code=True) for name in ("AutoModel", auto_class)]
    t.pipeline("commonsense-classification", model=folder, trust_remote_code=True).save_pretrained(copy)
    result = t.pipeline("commonsense-classification", model=copy, trust_remote_code=True)(row)
    results.append([result, [model(**batch).logits.softmax(-1)[0].tolist() for model in models]])
print(json.dumps(results))
"""


@pytest.mark.optional
def test_checkpoints_load_and_save_again_without_the_package(checkpoints, tmp_path):
    classes = {"anli": "AutoModelForMultipleChoice", "cip": "AutoModelForSequenceClassification"}
    jobs = [[str(checkpoints[task][0]), classes[task], ROWS[task][0], str(tmp_path / task)] for task in classes]
    found = without_hopsense(WITHOUT_THE_PACKAGE, json.dumps(jobs), cwd=tmp_path)
    for task, (result, probabilities) in zip(classes, found, strict=True):
        expected = checkpoints[task][1](ROWS[task][0])
        assert expected["rules"] and [r["text"] for r in result["rules"]] == [r["text"] for r in expected["rules"]]
        assert result["scores"] == approx(expected)
        assert probabilities == [pytest.approx(list(expected["scores"].values()), abs=1e-5)] * 2


def test_the_stored_settings_name_the_fields_and_can_be_replaced(checkpoints):
    folder = checkpoints["anli"][0]
    assert json.loads((folder / "processor_config.json").read_text())["input_fields"] == list(ANLI[0])
    processor = AutoProcessor.from_pretrained(folder, rules=None, parser=None, max_length=32)
    assert isinstance(processor, MHKAProcessor) and processor.rules is None and processor.max_length == 32


def test_comet_is_stored_by_name_and_another_source_is_not_stored(tmp_path, caplog):
    make_processor("cip", rules=CometRules("someone/comet", num_beams=2)).save_pretrained(tmp_path / "a")
    assert MHKAProcessor.from_pretrained(tmp_path / "a").rules.settings["num_beams"] == 2
    make_processor("cip").save_pretrained(tmp_path / "b")
    assert "is not saved" in caplog.text and MHKAProcessor.from_pretrained(tmp_path / "b").rules is None


def test_a_cut_or_newer_file_is_refused(backbone, tmp_path):
    make_processor("cip", rules=RetrievedRules.from_triples(TABLE, encoder=backbone)).save_pretrained(tmp_path)
    table = tmp_path / "rules.safetensors"
    whole = table.read_bytes()
    for content, message in [
        (whole[:-20], "damaged or cut short"),
        (whole.replace(b'"format_version":"1"', b'"format_version":"2"'), "has format 2"),
    ]:
        table.write_bytes(content)
        with pytest.raises(ValueError, match=message):
            MHKAProcessor.from_pretrained(tmp_path)


def test_a_callers_rules_are_not_dropped_unasked_and_a_sources_get_a_notice(backbone):
    classify = make_pipeline(backbone, "text", max_knowledge_length=40)
    rules = [f"Mia ate {number} eggs" for number in range(9)]
    with pytest.raises(ValueError, match="9 rules would not fit in 40 tokens"):
        classify("Mia ran.", rules=rules)
    for result in classify("Mia ran.", rules=rules, truncation=True), classify("Mia was hungry on the long way home."):
        assert result["notices"][0].startswith(f"Only {len(result['rules'])} of the")
    assert classify("Mia.")["notices"] == []


def test_a_text_past_what_is_parsed_says_so(backbone):
    result = make_pipeline(backbone, "text")("Mia ran because" + " because" * 130)
    assert "first 16 events and 1,000 characters" in result["notices"][0]


def test_options_as_a_list(backbone):
    model = make_model(backbone, "anli", id2label=dict(enumerate("ABC")))
    classify = MHKAPipeline(model=model, processor=make_processor("multiple-choice"), device="cpu")
    options = ["She ate.", "She ran.", "She slept.", "She swam."]
    results = classify([{"text": "Mia was hungry.", "options": options[:count]} for count in (2, 3, 4)])
    assert [list(r["scores"]) for r in results] == [list("AB"), list("ABC"), list("ABCD")]
    assert classify.input_fields == ["text", "options"]
    assert classify({"text": "Mia was hungry.", "option1": options[0], "option2": options[1]})["scores"] == approx(
        results[0]
    )


def test_any_number_of_options_in_one_batch(backbone):
    classify = make_pipeline(backbone, "anli")
    four = ANLI[0] | {"hyp3": "Mia slept.", "hyp4": "Mia ate eggs."}
    rows = [four, ANLI[1] | {"hyp3": None, "hyp4": " "}, ANLI[2] | {"hyp3": "Ada ran."}]
    results = classify(rows)
    assert [list(result["scores"]) for result in results] == [[f"hyp{n + 1}" for n in range(k)] for k in (4, 2, 3)]
    assert [result["scores"] for result in results] == [approx(classify(row)) for row in (four, ANLI[1], rows[2])]
    assert results[1]["rules"][0] == pytest.approx(classify(ANLI[1])["rules"][0], abs=1e-5)
    assert {rule["sentence"] for rule in results[0]["rules"]} == set(four)
    assert classify(four | {"rules": results[0]["rules"]})["scores"] == approx(results[0])

    # An option's score depends on no other option, so the odds between two are those of the pair alone.
    scores, pair = results[0]["scores"], classify(ANLI[0] | {"hyp1": four["hyp3"], "hyp2": four["hyp4"]})["scores"]
    assert scores["hyp3"] / scores["hyp4"] == pytest.approx(pair["hyp1"] / pair["hyp2"], rel=1e-4)
    with pytest.raises(ValueError, match="limit is 256 options"):
        classify(four | {"hyp999999999": "No."})
