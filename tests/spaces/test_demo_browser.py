import gzip
import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright
from tiny_policy import WORDINGS

from hopsense.spaces.examples import examples_for
from hopsense.spaces.uploads import MAX_BYTES

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, url):
    """Open the page as a new visitor. A script error, or a request for anything outside the demo, fails the test."""
    pages, faults = [], []

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(tab=None):
        pages.append(page := browser.new_page())
        page.route(lambda address: not address.startswith(url), stop)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        if tab:
            page.get_by_role("tab", name=tab).click()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def page(visit):
    return visit()


def fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("document.documentElement.scrollWidth <= 360")
    return page.evaluate(
        "[...document.querySelectorAll('.hs-result *')].every((part) => part.getBoundingClientRect().right <= 360)"
    )


def test_generate(page, checkpoints, markup):
    def generate(text):
        page.get_by_label("Text").fill(text)
        page.get_by_role("button", name="Generate").click()

    generate("")
    expect(page.locator(".hs-notice")).to_have_text("Type a sentence first.")
    generate("Nothing known here.")
    expect(page.locator(".hs-notice")).to_contain_text("No concept of the graph")

    source, pipe = "The milk is in the barn.", checkpoints["grf"].pipe
    result = pipe(source, return_subgraph=True)[0]
    generate(source)
    expect(page.locator(".hs-output")).to_have_text(
        [result["generated_text"], pipe(source, knowledge=False)[0]["generated_text"]]
    )
    assert set(result["subgraph"]["concepts"][:2]) == {"milk", "barn"}
    panel = page.locator(".hs-panel:visible")
    tokens = [token for token in result["tokens"] if token["token"]]
    for token in tokens[0], tokens[-1]:
        button = page.locator(f".hs-token[data-at='{token['index']}']")
        button.click()
        expect(page.locator(".hs-token[aria-pressed=true]")).to_have_attribute("data-at", str(token["index"]))
        expect(button).to_have_css("--share", f"{token['share']:.2f}")
        expect(panel).to_have_attribute("data-at", str(token["index"]))
        expect(panel.locator(".hs-source > span")).to_have_text(result["subgraph"]["concepts"][:2])
        expect(panel.locator(".hs-paths b")).to_contain_text([path["concept"] for path in token["top_concepts"]])

    generate("An <i>anvil</i>.")
    expect(panel.locator(".hs-concept > span")).to_have_text(["anvil", markup])
    expect(panel.locator(".hs-step")).to_contain_text(markup)
    expect(page.locator("mark")).to_have_count(0)
    assert fits_a_phone(page)


def test_classify(page, checkpoints, markup):
    page.get_by_role("tab", name="Classify").click()
    page.get_by_role("tab", name="cip").click()
    checkpoint, form = checkpoints["cip"], page.locator("form.hs-result:visible")
    story = dict(zip(checkpoint.fields, examples_for(checkpoint)[1], strict=True))

    def shows(**changes):
        result = checkpoint.pipe(story | changes)
        expect(form.locator(".hs-probability")).to_have_text([f"{score:.1%}" for score in result["scores"].values()])
        return result

    def run_again():
        run = form.get_attribute("data-run")
        form.get_by_role("button", name="Run with these rules").click()
        expect(form).not_to_have_attribute("data-run", run)

    def listed():
        """The first sentence's rules, as the user sees them."""
        read = "rows => rows.map((row) => [row.querySelector('[type=text]').value, row.firstChild.checked])"
        return form.locator(".hs-group").first.locator(".hs-rule").evaluate_all(read)

    page.get_by_role("button", name=story["s1"]).click()
    expect(form.locator(".hs-sentence")).to_have_text(list(story.values()))
    found = shows()
    dropped, edited, *kept = own = [rule for rule in found["rules"] if rule["sentence"] == "s1"]
    as_found = [*([rule["inference"], True] for rule in own), ["", True]]
    assert listed() == as_found

    rows = form.locator(".hs-group").first.locator(".hs-rule")
    rows.first.get_by_role("checkbox").uncheck()
    rows.nth(1).get_by_role("textbox").fill(markup)
    rows.last.get_by_role("textbox").fill("Hunger hurts")
    run_again()
    rules = [rule for rule in found["rules"] if rule not in (dropped, edited)]
    changed = shows(rules=[*rules, edited | {"inference": markup}, {"sentence": "s1", "inference": "Hunger hurts"}])
    assert f"{changed['score']:.1%}" != f"{found['score']:.1%}"
    expect(form).to_contain_text(f"{found['score']:.1%} before your changes")
    ticked = [[text, True] for text in (markup, "Hunger hurts", "", *(rule["inference"] for rule in kept))]
    assert sorted(listed()) == sorted([*ticked, [dropped["inference"], False]])
    expect(page.locator("mark")).to_have_count(0)

    page.get_by_label("What happens instead").fill(markup)
    page.get_by_role("button", name="Classify").click()
    expect(form.locator(".hs-sentence").last).to_have_text(markup)
    shows(counterfactual=markup)
    assert sorted(listed()) == sorted(as_found)
    run_again()
    shows(counterfactual=markup)
    expect(page.locator("mark")).to_have_count(0)
    assert fits_a_phone(page)


AUTHOR = "Who is the author of The Salt Orchard?"
PETS = {
    "owners.csv": b"id,name,town\nO1,Kim,Oslo\nO2,Kim,Lima\n",
    "pets.csv.gz": gzip.compress(b"id,name,owner_id\nP1,Biscuit,O1\nP2,Pepper,O2\n"),
}


def redrawn(page, action):
    run = page.get_attribute(".hs-ask", "data-run")
    action()
    expect(page.locator(".hs-ask")).not_to_have_attribute("data-run", run)
    return page.locator(".hs-answers li").all_text_contents()


def press(page, name):
    return redrawn(page, page.get_by_role("button", name=name, exact=True).click)


def ask(page, question):
    page.get_by_label("Question").fill(question)
    return press(page, "Ask")


def upload(page, files):
    page.set_input_files("[type=file]", [{"name": name, "mimeType": "", "buffer": files[name]} for name in files])


def test_ask_edit_and_ask_again(visit, desk):
    page, other = visit("Ask"), visit("Ask")
    expect(page.get_by_role("tab").first).to_have_text("Ask")
    assert ask(page, "") == [] and "Type a question" in page.inner_text(".hs-ask")
    assert ask(page, "What is the salary of Priya Raman?") == [] and "salary" in page.inner_text(".hs-reason")
    question = "What is the country of the author of Nine Winters?"
    assert ask(page, question) == ["Ireland"]
    expect(page.locator(".hs-node")).to_have_text(["Nine Winters", "Tobias Wrenn", "Ireland"])
    expect(page.locator(".hs-edge")).to_have_text(["author →", "country →"])
    result = desk.guide.ask(desk.offered[0].graph, question)
    expect(page.locator(".hs-reading")).to_contain_text(result["reading"])
    expect(page.locator(".hs-readings li")).to_contain_text([each["reading"] for each in result["readings"]])
    assert result["readings"] and fits_a_phone(page)

    assert ask(page, AUTHOR) == ["Inés Valcarce"]
    page.get_by_label("Value", exact=True).fill("Mei Tachibana")
    assert press(page, "Apply and ask again") == ["Mei Tachibana"]
    assert ask(other, AUTHOR) == ["Inés Valcarce"]
    page.get_by_label("New name").fill("The Salt Orchard")
    page.get_by_role("button", name="Apply and ask again").click()
    expect(page.get_by_text("A fact needs all three parts")).to_be_visible()
    page.get_by_label("New relation").fill("author")
    page.get_by_label("New value").fill("Zoë New")
    assert sorted(press(page, "Apply and ask again")) == ["Mei Tachibana", "Zoë New"]
    page.get_by_label("Keep: The Salt Orchard author Mei Tachibana").uncheck()
    assert press(page, "Apply and ask again") == ["Zoë New"]
    assert press(page, "Undo my edits") == ["Inés Valcarce"]


def test_a_picked_graphs_text_stays_text(visit, markup):
    page = visit("Ask")
    redrawn(page, lambda: page.get_by_label("Graph").select_option("tools.jsonl"))
    assert ask(page, "Who is the maker of the anvil?") == [markup]
    expect(page.locator(".hs-node")).to_have_text(["anvil", markup])
    expect(page.get_by_label("Value", exact=True)).to_have_value(markup)
    ask(page, markup)
    expect(page.get_by_label("Question")).to_have_value(markup)
    upload(page, {f"{markup.partition('/')[0]}.db": b"not a database"})
    expect(page.get_by_text("<mark>x<.db: expected a SQLite database")).to_be_visible()
    expect(page.locator("mark")).to_have_count(0)


def test_an_upload_is_its_visitors_alone_and_goes_with_them(visit, desk):
    page, other = visit("Ask"), visit("Ask")
    upload(page, {"large.csv": b"a" * (MAX_BYTES + 1)})
    expect(page.locator(".hs-refusal")).to_contain_text("up to 20 MB")
    redrawn(page, lambda: upload(page, PETS))
    question = "What is the town of the owner of {}?".format
    assert ask(page, question("Pepper")) == ["Lima"]
    page.get_by_label("Value", exact=True).last.fill("Quito")  # of one of the two Kims
    assert press(page, "Apply and ask again") == ["Quito"]
    assert ask(page, question("Biscuit")) == ["Oslo"]

    assert ask(other, question("Pepper")) == [] and "pets" not in other.inner_html(".hs-ask")
    shown = page.get_attribute(".hs-ask", "data-shown")
    other.locator(".hs-ask").evaluate("(part, shown) => part.dataset.shown = shown", shown)
    assert ask(other, question("Pepper")) == [] and "no longer has your upload" in other.inner_text(".hs-ask")

    assert any("pets" in each.name for each in desk.own.values())
    page.close()
    deadline = time.monotonic() + 60
    while any("pets" in each.name for each in list(desk.own.values())):
        assert time.monotonic() < deadline
        other.wait_for_timeout(100)


@pytest.mark.parametrize("width", [1280, 360])
def test_a_verdict_follows_its_rule_as_it_is_edited(visit, markup, width):
    page = visit("Policy")
    page.set_viewport_size({"width": width, "height": 800})
    rules, verdict, deciding = (
        page.get_by_label("Your rules"),
        page.locator(".hs-verdict"),
        page.locator(".hs-deciding"),
    )
    may_run, no_running = (WORDINGS[label].format("ran") for label in ("allowed", "forbidden"))
    rules.fill(f"# {markup}\n1. {may_run}")
    page.get_by_label("Case", exact=True).fill("Mia ran.")
    page.get_by_role("button", name="Decide").click()
    expect(verdict.locator("b")).to_have_text("allowed")
    expect(deciding.locator("span")).to_have_text(may_run)
    expect(deciding.locator("small")).to_have_text(markup)

    rules.fill(f"- {no_running}")
    expect(verdict.locator("b")).to_have_text("forbidden")
    expect(verdict).to_contain_text("allowed before your edit")
    expect(deciding.locator("span")).to_have_text(no_running)
    rules.fill(f"{no_running}\n{may_run}")
    expect(deciding.last).to_contain_text("In conflict with")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    rules.fill(WORDINGS["forbidden"].format("swam"))
    expect(verdict.locator("b")).to_have_text("not covered")
    expect(deciding).to_have_count(0)
    rules.fill("")
    expect(page.get_by_text("The policy has no rules.")).to_be_visible()
