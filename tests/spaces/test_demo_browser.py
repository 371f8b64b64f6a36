import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from hopsense.spaces.examples import examples_for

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
def page(browser, url):
    """The demo's page. A script error, or a request for anything outside the demo, fails the test."""
    page, faults = browser.new_page(), []

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    page.route(lambda address: not address.startswith(url), stop)
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(url)
    yield page
    page.close()
    assert faults == []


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
