"""Tiny made-up files in the publishers' formats."""

import json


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


def write_seg(folder):
    for stem in ("train", "val", "test"):
        write(folder / f"rocstories/{stem}.post", "Ada had a dog .\tIt ran , fast .\tIt dug .\tIt won !\n" * 3)
        write(folder / f"rocstories/{stem}.response", "The dog got a bone .\n" * 3)
