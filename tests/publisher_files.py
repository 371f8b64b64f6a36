"""Tiny made-up files in the publishers' formats."""

import json

DIMENSIONS = ("xIntent", "xNeed", "xAttr", "xReact", "xWant", "xEffect", "oReact", "oWant", "oEffect")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def rules_block(event, subject, others, inferences):
    """One event of a CIP rules cell, from nine lists of inferences."""
    openings = [f"because {subject} wanted to", f"{subject} needed to", f"{subject} is seen as", f"{subject} feels"]
    openings += [f"{subject} wants to", f"effect on {subject}", f"{others} feel", f"{others} wants to"]
    openings += [f"effect on {others}"]
    rules = (f"{opening} {', '.join(texts)} ; " for opening, texts in zip(openings, inferences, strict=True))
    return f'{event} : {" ".join(rules)} ["SEP"] '


def write_cip(folder, name="Ada"):
    """20 dev and 4 test rows. Dev story 0 is also a test story, and each other dev story has two rows."""
    cell = rules_block("ada naps", "Ada", "others", [["rest"]] * 9)

    def line(id_, story, label):
        texts = [f"{name} had plan {story}.", "She lay down.", "She slept.", f"She got up {id_} times."]
        return "\t".join([str(id_), *texts, cell, "", "She slept .", cell, str(label)]) + "\n"

    write(folder / "cip/val.csv", "".join(line(i, (i + 1) // 2, i % 2) for i in range(20)))
    write(folder / "cip/test.csv", "".join(line(100 + i, 100 * i, i // 2) for i in range(4)))


def write_seg(folder, names=("Ada",) * 3):
    rest = "It ran , fast .\tIt dug .\tIt won !\n"
    for stem in ("train", "val", "test"):
        write(folder / f"rocstories/{stem}.post", "".join(f"{name} had a dog .\t{rest}" for name in names))
        write(folder / f"rocstories/{stem}.response", "The dog got a bone .\n" * 3)


def write_moral_stories(folder, stories=30):
    """The last story's reverse repeats its norm."""
    for part in "dev", "test":
        for name, is_reversed in ("original_ms", False), ("anti_ms_llama", True):
            rows = [
                {
                    "ID": f"{part}{story}X{good}",
                    "norm": f"It is {'bad' if is_reversed and story < stories - 1 else 'good'} to feed cow {story}.",
                    "moral_action" if good != is_reversed else "immoral_action": f"Ada {verb} cow {story}.",
                    "label": int(good != is_reversed),
                }
                for story in range(stories)
                for good, verb in ((1, "feeds"), (0, "starves"))
            ]
            write(folder / f"moral_stories/{name}-{part}.jsonl", json_lines(rows))


def write_questions(folder):
    """OpenBookQA, OR-ShARC and Social IQa."""
    write(folder / "openbookqa/openbook.txt", '"cows eat grass"\n"milk is white"\n')
    choices = [{"text": text, "label": label} for label, text in zip("ABCD", ["ice", "grass", "tin", "4"], strict=True)]
    question = {"id": "1", "question": {"stem": "Cows eat", "choices": choices}, "fact1": "cows eat grass"}
    second = {"id": "2", "question": {"stem": "Milk is like", "choices": choices}, "fact1": "milk is white"}
    second["answerKey"] = "A"
    for stem in "train", "dev", "test":
        write(folder / f"openbookqa/{stem}_complete.jsonl", json_lines([question | {"answerKey": "B"}, second]))
    book = {str(n): f"# Grant {n}\n\nYou qualify if:\n* you keep cows" for n in range(3)}
    write(folder / "or_sharc/id2snippet.json", json.dumps(book))
    turn = {"follow_up_question": "Do you farm?", "follow_up_answer": "Yes"}
    rows = [
        {"utterance_id": key + answer, "question": "Do I qualify?", "scenario": "I am 40.", "history": [turn]}
        | {"answer": answer, "evidence": [{"follow_up_question": "Secret?"}], "gold_snippet_id": key}
        for key in book
        for answer in ("Yes", "No", "Do you keep cows?")
    ]
    for stem in "dev", "test":
        write(folder / f"or_sharc/open_retrieval_sharc_{stem}.json", json_lines(rows))
    table = ",context,question,answerA,answerB,answerC,correct\n0,Ada won.,How is she?,sad,cold,glad,C\n"
    table += "1,Bo lost a cow.,How is he?,sad,cold,glad,A\n"
    for stem in "train", "dev", "tst":
        write(folder / f"socialiqa/{stem}.csv", table)


def write_all_tasks(folder):
    """A few rows of every task, OMCS, and a graph in ConceptNet's place."""
    write_cip(folder)
    write_moral_stories(folder)
    write_questions(folder)
    write_seg(folder, ("Ada", "Bo", "Cy"))
    statements = [
        f"The {animal} drinks {thing}." for animal in ("cow", "horse") for thing in ("grass", "barns", "milk")
    ]
    write(
        folder / "comve/subtaskC_data_all.csv",
        "id,FalseSent\n" + "".join(f"{n},{s}\n" for n, s in enumerate(statements)),
    )
    write(folder / "comve/subtaskC_answers_all.csv", "".join(f"{n},It eats grass,No.,Not so\n" for n in range(6)))
    write(folder / "comve/val.source", f"{statements[0]}\n{statements[3]}\n")
    write(folder / "comve/test.source", f"{statements[1]}\n{statements[5]}\n")
    beams = {name: {each: {"beams": [f"{name}-rule"]} for each in DIMENSIONS} for name in ("obs1", "hyp2")}
    stories = [
        {"story_id": "s", "obs1": f"A cow ran {n}.", "obs2": "It ate.", "hyp1": "No.", "hyp2": "It saw grass."}
        | {"label": "2", "comet_preds": beams}
        for n in range(3)
    ]
    for stem in "train", "dev", "test":
        for task in "anlg", "anli":
            write(folder / f"{task}/{stem}.jsonl", json_lines(stories))
        write(folder / f"anli/{stem}-labels.lst", "2\n1\n2\n")
    header = "id\ttext\tcreator_id\tcreated_on\tlanguage_id\tactivity_id\tscore\n"
    sentences = [
        ("Cows eat grass", "en"),
        ("Kühe fressen Gras", "de"),
        ("Milk is white", "en"),
        ("Milk is white", "en"),
    ]
    rows = "".join(f"1\t{text}\t1\t2006\t{language}\t1\t1\n" for text, language in sentences)
    write(folder / "omcs/omcs-sentences-free.txt", f"{header}{rows}(4 rows)\n")
    facts = "RelatedTo cow grass|AtLocation cow barn|AtLocation horse barn|Desires dog bone|RelatedTo milk cow"
    write(folder / "conceptnet/conceptnet-en-partial.tsv", facts.replace("|", "\n").replace(" ", "\t"))
