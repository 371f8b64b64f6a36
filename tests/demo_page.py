"""The page as a visitor has it, and measures of how it looks."""

from playwright.sync_api import expect

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
expect.set_options(timeout=30_000)

# The texts whose contrast is under WCAG's 4.5. A canvas mixes the backgrounds, in whatever way they are written.
FAINT = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminance = (colours) => {
        for (const colour of colours) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return [...document.querySelectorAll(".gradio-container *")].filter((part) => {
        const hasText = part.placeholder || [...part.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
        if (!hasText || !part.checkVisibility({visibilityProperty: true}) || part.closest("[aria-hidden=true]")) return;
        const behind = [];
        for (let each = part; each; each = each.parentElement) behind.unshift(getComputedStyle(each).backgroundColor);
        const colour = getComputedStyle(part, part.placeholder && !part.value ? "::placeholder" : null).color;
        const ratio = luminance(["#fff", ...behind]) / luminance(["#fff", ...behind, colour]);
        return Math.max(ratio, 1 / ratio) < 4.5;
    }).map((part) => part.outerHTML.slice(0, 100));
}"""
# What is off the screen's edge, cut off in its box, or too small to tick. A row of examples scrolls sideways.
UNFIT = """(form) => [...form.querySelectorAll("*:not(.hs-examples *)")].filter((part) => {
    const {right, width, height} = part.getBoundingClientRect();
    const isCut = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    return part.checkVisibility() && (right > innerWidth || (part.matches(".hs-row textarea") && isCut)
        || (part.type === "checkbox" && Math.min(width, height) < 24));
}).map((part) => part.outerHTML.slice(0, 100))"""


class Tab:
    def __init__(self, page, *names):
        self.page, self.form = page, page.locator(".hs-form:visible")
        for name in names:
            page.get_by_role("tab", name=name, exact=True).click()
            expect(page.get_by_role("tab", name=name, exact=True)).to_have_attribute("aria-selected", "true")
        self.answer, self.status = self[".hs-answer"], self[".hs-status"]
        self.settle()

    def __getitem__(self, selector):
        return self.form.locator(selector)

    def box(self, label):
        return self.form.get_by_label(label, exact=True)

    def button(self, name):
        return self.form.get_by_role("button", name=name, exact=True)

    def settle(self):
        expect(self.form).to_have_attribute("aria-busy", "false")

    def press(self, name):
        self.button(name).click()
        self.settle()

    def enter(self, box, text):
        box.fill(text)
        box.press("Enter")
        self.settle()

    def ask(self, question):
        self.enter(self.box("Question"), question)
        return self.answers()

    def answers(self):
        return self[".hs-answers li:visible"].all_text_contents()

    def upload(self, files):
        with self.page.expect_request("**/queue/join*"):
            self["[type=file]"].set_input_files(
                [{"name": name, "mimeType": "", "buffer": files[name]} for name in files]
            )
        self.settle()

    def changes(self):
        """The rows that are marked as changed and can be seen."""
        read = """(rows) => rows.map((row) => [
            row.querySelector(".hs-mark b").textContent, [...row.querySelectorAll("textarea")].at(-1).value
        ])"""
        return sorted(map(tuple, self[".hs-changed:visible"].evaluate_all(read)))
