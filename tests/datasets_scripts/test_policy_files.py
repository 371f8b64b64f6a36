"""A policy gives the same rules however people keep it."""

import gzip
import html
import io
import json
import textwrap
import zipfile

import openpyxl
import pytest
from datasets import Dataset
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from publisher_files import json_lines, write

from hopsense import load_policy
from hopsense.core.errors import LimitError
from hopsense.core.notices import collecting
from hopsense.datasets_scripts.rules.policy import parse_policy

RULES = [
    "Meals, snacks and drinks on a trip of over one day are covered up to $50 a day, unless Finance says otherwise.",
    "1.5 hours of overtime may be claimed for a late flight.",
    'Do not open *.exe or *.bat files, or links marked <external> & "urgent".',
    "Café visits in Zürich cost at most €20.",
]


def texts(policy):
    return [rule["text"] for rule in policy]


def outline(text):
    return [(rule["heading"], rule["text"]) for rule in parse_policy(textwrap.dedent(text))]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
@pytest.mark.parametrize(
    "marker",
    [
        *("", "    ", "- ", "* ", "•\t", "– ", "- [ ] ", "> ", "{n}. ", "{n}) ", "({n}) ", "{n}\t", "{n} - ", "2.{n} "),
        *("{a}) ", "({a}) ", "{a}. ", "Rule {n}: ", "R{n}. ", "§ {n}. ", "**{n}.** "),
    ],
)
def test_bullets_and_numbers_are_taken_off(marker, gap):
    lines = [marker.format(n=n, a=chr(96 + n)) + rule for n, rule in enumerate([RULES[0], *RULES[2:]], 1)]
    assert outline(gap.join(lines)) == [("", rule) for rule in (RULES[0], *RULES[2:])]


@pytest.mark.parametrize("width", range(44, 100, 5))
@pytest.mark.parametrize(("first", "rest"), [("", ""), ("- ", "  "), ("- ", ""), ("1. ", "   "), ("", "    ")])
def test_wrapped_lines_are_joined(width, first, rest):
    lines = [textwrap.fill(rule, width, initial_indent=first, subsequent_indent=rest) for rule in RULES]
    assert texts(parse_policy("\n".join(lines))) == RULES


@pytest.mark.parametrize(
    "rules",
    [
        ["No smoking", "Wear a helmet", "Dogs on leads only", "Children swim with an adult"],
        ["no smoking anywhere inside the main building", "dogs are welcome in the garden", "quiet after ten."],
        ["A bee is an animal that pollinates flowers", "a beach ball contains gas", "Predators eat prey"],
        ["Guests may park in the yard behind the old barn", "Bikes go in the shed.", "Wear gloves", "Knock first."],
        ["2 Guests may stay overnight.", "-5 degrees is the lowest setting allowed.", "10:30 is the latest checkout."],
        ["No Smoking", "No Dogs", "Quiet Please"],
    ],
)
def test_lines_without_full_stops_stay_rules_of_their_own(rules):
    assert outline("\n".join(rules)) == [("", rule) for rule in rules]


def test_titles_in_plain_text_are_not_rules():
    assert outline("""
        Acme Ltd expenses policy
        Last updated: 3 March 2031

        TRAVEL
        Fly economy.
        Meals and Drinks
        Tips are covered.

        Working from home
        A desk may be claimed.
        Page 1 of 2
        """) == [
        ("Acme Ltd expenses policy > TRAVEL", "Fly economy."),
        ("Acme Ltd expenses policy > Meals and Drinks", "Tips are covered."),
        ("Acme Ltd expenses policy > Working from home", "A desk may be claimed."),
    ]


def test_items_keep_their_lead_in_and_no_other_does():
    assert outline("""
        1. Conduct
        1.1 Staff must not:
        (a) smoke indoors;
        (b) lend their badge
        1.2 Taxis are covered.
        (a) except in London
        2. Food
        2.1 Alcohol is forbidden, except:
            - Wine at client dinners
        2.2 Guests may
            - use the canteen
        2.3 Lunch is free.
            - Dinner is not.
        """) == [
        ("Conduct > Staff must not:", "smoke indoors;"),
        ("Conduct > Staff must not:", "lend their badge"),
        ("Conduct", "Taxis are covered."),
        ("Conduct > Taxis are covered.", "except in London"),
        ("Food", "Alcohol is forbidden, except:"),
        ("Food > Alcohol is forbidden, except:", "Wine at client dinners"),
        ("Food > Guests may", "use the canteen"),
        ("Food", "Lunch is free."),
        ("Food", "Dinner is not."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Staff must not:\nsmoke\nrun\nGuests may park.",
        "Staff must not:\n\n- Smoke\n\n- Run\n\nGuests may park.",
        "Staff must not:\nSmoke\nRun\n\nGuests may park.",
        "Staff must not:\nSmoke\nRun\nGuests may park.",
        "**Staff must not:**\n  smoke\n  run\nGuests may park.",
        "- Staff must not:\n- smoke\n- run\n- Guests may park.",
        "Staff must not:\n- smoke\n- run\n1. Guests may park.",
        "Staff must not:\n- smoke\n- run\nGuests may park.",
    ],
)
def test_a_lead_in_ends_with_its_list(text):
    found = [(heading, rule.lower()) for heading, rule in outline(text)]
    assert found == [("Staff must not:", "smoke"), ("Staff must not:", "run"), ("", "guests may park.")]


def test_markdown():
    assert outline("""\
        ---
        author: Ada
        ---
        Handbook
        ========
        <!-- Dogs are welcome. -->
        ## Travel ##
        - **Never** fly first class.
        - Trains are covered.
        ---
        **Hotels**

        Book two weeks ahead.

        | # | Rule | Limit |
        |---|------|-------|
        | 1 | A room is covered | $150 |
        | 2 | No minibar \\| spa | |

        ## Kit
        | Item | Allowed |
        |:--|--:|
        | Drones | no |

        ```python
        print("no rule")
        ```
        """) == [
        ("Handbook > Travel", "**Never** fly first class."),
        ("Handbook > Travel", "Trains are covered."),
        ("Handbook > Travel > Hotels", "Book two weeks ahead."),
        ("Handbook > Travel > Hotels", "A room is covered (Limit: $150)"),
        ("Handbook > Travel > Hotels", "No minibar | spa"),
        ("Handbook > Kit", "Drones (Allowed: no)"),
    ]
    assert texts(parse_policy("\n".join(["```", *RULES, "```"]))) == RULES


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


LINES = "\n".join(RULES) + "\n"
FILES = {
    "policy.txt": LINES,
    "policy": LINES.encode("cp1252"),
    "policy.md": LINES.replace("\n", "\r\n").encode("utf-16"),
    "policy.txt.gz": gzip.compress(LINES.encode("utf-8-sig")),
    "bare.csv": LINES,
    "unquoted.csv": f"Rule\n{LINES}",
    "quoted.csv": "\n".join(map(quoted, RULES)),
    "numbered.csv": "Our rules;\n;\nRule;Description\n" + "".join(f"R{n};{quoted(r)}\n" for n, r in enumerate(RULES)),
    "table.txt": "id\trule\n" + "".join(f"{n}\t{rule}\n" for n, rule in enumerate(RULES)),
    "list.json": json.dumps(RULES),
    "wrapped.json": json.dumps({"rules": RULES}),
    "records.json": json.dumps({"rules": [{"id": n, "text": rule} for n, rule in enumerate(RULES)]}),
    "records.jsonl": json_lines({"text": rule, "heading": ""} for rule in RULES),
    "sheets.xlsx": workbook(
        a=[["Rule"], *zip(RULES[:2])], b=[["Our rules"], [], ["No.", "Rule"], *enumerate(RULES[2:])]
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_rules_as_written(tmp_path, name):
    assert load_policy(write(tmp_path / name, FILES[name])) == [{"text": rule, "heading": ""} for rule in RULES]


def test_a_tables_other_columns_are_read_with_its_rules(tmp_path):
    row = {"ID": "7", "Section": "Travel", "Rule": "Taking a taxi", "Decision": "deny", "Notes": "Fine after ten"}
    Dataset.from_list([row]).to_parquet(tmp_path / "policy.parquet")
    expected = {"text": "Taking a taxi (Decision: deny; Notes: Fine after ten)", "heading": "Travel"}
    assert load_policy(tmp_path / "policy.parquet") == [expected]


@pytest.mark.parametrize("marker", ["- ", ""])
@pytest.mark.parametrize("lead_in", ["Not allowed", "Never", "Don't", "DON’TS", "**Prohibited items**", "Allowed"])
def test_a_verdict_leads_into_its_list_without_a_colon(lead_in, marker):
    found = outline(f"Wear boots.\n\n{lead_in}\n{marker}Dogs\n{marker}Glass bottles\n\nGuests may park.")
    heading = lead_in.strip("*")
    assert found == [("", "Wear boots."), (heading, "Dogs"), (heading, "Glass bottles"), ("", "Guests may park.")]


@pytest.mark.parametrize(
    "first",
    [
        "Employees get 20 days of vacation",
        "Guests park outside",
        "Helmets mandatory",
        "Breaking these rules leads to a ban",
    ],
)
def test_a_first_rule_needs_no_full_stop(first):
    assert outline(f"{first}\nDogs are welcome.") == [("", first), ("", "Dogs are welcome.")]


def test_a_bullet_with_no_words_is_skipped():
    assert outline("- __\n- Dogs are welcome.\n- **") == [("", "Dogs are welcome.")]


def test_the_sentences_before_a_lead_in_stay_rules():
    found = outline("Dogs are welcome. Cats are too. Guests must not:\n- smoke")
    assert found == [("", "Dogs are welcome. Cats are too."), ("Guests must not:", "smoke")]


def word_file(body):
    content, space = io.BytesIO(), "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
    return content.getvalue()


def word_paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{html.escape(text)}</w:t></w:r></w:p>'


def pdf_file(*pages):
    content = io.BytesIO()
    with PdfPages(content) as document:
        for page in pages:
            figure = Figure(figsize=(8, 11))
            figure.text(0.1, 0.9, page, va="top", parse_math=False)
            document.savefig(figure)
    return content.getvalue()


def test_documents_give_the_rules_as_written(tmp_path):
    items = "".join(f"<li>{html.escape(rule)}</li>" for rule in RULES)
    unseen = "<head><title>Intranet</title></head><nav>Home</nav><script>let a = 1</script><p><del>Dogs are fine.</del>"
    wrapped = "\n".join(textwrap.fill(rule, 70) for rule in RULES[:2])
    documents = {
        "policy.html": f"<!DOCTYPE html>{unseen}</p><h1>Travel</h1><ul>{items}</ul>",
        "policy.docx": word_file(word_paragraph("Travel", "Heading1") + "".join(map(word_paragraph, RULES))),
        "policy.pdf": pdf_file(f"Travel\n\n{wrapped}", "\n".join(RULES[2:])),
    }
    for name, content in documents.items():
        assert load_policy(write(tmp_path / name, content)) == [{"text": rule, "heading": "Travel"} for rule in RULES]


def test_a_page_without_text_is_named_and_a_scan_is_refused(tmp_path):
    with collecting() as notices:
        assert texts(load_policy(write(tmp_path / "some.pdf", pdf_file("Dogs are welcome.", "")))) == [
            "Dogs are welcome."
        ]
    assert "no text on page 2" in notices[0]
    with pytest.raises(ValueError, match="may be a scan"):
        load_policy(write(tmp_path / "scan.pdf", pdf_file("")))


def test_a_word_file_that_unpacks_too_far_is_refused(tmp_path):
    with pytest.raises(LimitError, match="unpacks to more than"):
        load_policy(write(tmp_path / "policy.docx", word_file(" " * (65 << 20))))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("policy.txt", "", "has no rules"),
        ("policy.txt", " \n\n- \n---\n", "has no rules"),
        ("policy.md", "# Policy\n\n## Travel\nStaff must not:\n", "has no rules"),
        ("policy.csv", "id,rule\n", "has no rules"),
        ("policy.csv", "", "has no rules"),
        ("policy.json", "[]", "has no rules"),
        ("policy.txt", "%PDF-1.7\n1 0 obj\n", "a PDF that is damaged"),
        ("policy.docx", word_file("<w:p>"), "a Word file that is damaged"),
        ("policy.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "Word or Excel"),
        ("policy.txt", r"{\rtf1\ansi No dogs.}", "an RTF document"),
        ("policy.bin", bytes(range(1, 128)), "binary data"),
        ("policy.bin", bytes(range(256)) * 4, "expected text"),
        ("policy.csv", "case,label\nI smoke.,forbidden\n", "which of case, label holds the rules"),
        ("rules.txt", "event\tdimension\tinference\nPersonX naps\txWant\trest\n", "if-then rules about events"),
    ],
)
def test_an_empty_or_unreadable_policy_is_refused(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        load_policy(write(tmp_path / name, content))
