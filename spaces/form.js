// What every tab does; forms.py makes the markup. Gradio runs this once for each form, with `element`, `props`,
// `trigger` and `watch` in scope, and a tab's own script follows it.
const root = element.querySelector(".hs-form");
const one = (selector) => root.querySelector(selector);
const all = (selector, within = root) => [...within.querySelectorAll(selector)];
const controls = (within) => all("textarea, select, input:not([type=file])", within);
const property = (control) => control.type === "checkbox" ? "checked" : "value";
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const tab = {extend: () => ({}), accept: () => true};  // a tab may add to a request, and turn a reply down

// Only the visitor's own browser tab can read these, until it closes. Storage may be full or switched off.
const remember = (name, value) => {
    const key = `hopsense ${root.dataset.key} ${name}`;
    try { sessionStorage.removeItem(key); sessionStorage.setItem(key, JSON.stringify(value)); } catch {}
};
const recall = (name) => {
    try { return JSON.parse(sessionStorage.getItem(`hopsense ${root.dataset.key} ${name}`)); } catch { return null; }
};

const fields = () => Object.fromEntries(all("[name]").map((control) => [control.name, control.value]));
const readRow = (row) => {
    const [tick, ...boxes] = controls(row);
    return {key: row.dataset.row, about: JSON.parse(row.dataset.about), kept: tick.checked, texts: boxes.map((box) => box.value)};
};
const isEdited = (row) => "carried" in row.dataset || controls(row).some((control) =>
    control.type === "checkbox" ? control.checked !== control.defaultChecked : control.value !== control.defaultValue);
const hasAnswer = () => one(".hs-answer").hasChildNodes();
const clearRows = () => one("[data-part=rows]")?.replaceChildren();

let answered = hasAnswer() ? fields() : null;  // the fields that the answer is for
let isCurrent = true;  // whether the answer is from the last request
let refusal = one(".hs-status").textContent;
let running = null;  // one request goes at a time,
let waiting = null;  // and of those made meanwhile, the last

function run(action, {quietly = false} = {}) {
    waiting = {action, quietly};
    if (!running) send();
    refresh();
}

function send() {
    const kept = all("[data-state]").map((part) => JSON.parse(part.dataset.state));
    const request = Object.assign({}, ...kept, fields(), {action: waiting.action, rows: all("[data-row]").map(readRow)});
    running = {...waiting, fields: fields(), request: {...request, ...tab.extend()}};
    [waiting, isCurrent, refusal] = [null, false, ""];
    one(".hs-brief").textContent = "";  // so that the same answer is announced again
    trigger("submit", running.request);
}

watch("value", () => {
    const done = running, reply = Object.assign(document.createElement("template"), {innerHTML: props.value}).content.firstChild;
    if (!done) return;
    const line = editedLine(), top = line?.getBoundingClientRect().top;
    running = null;
    if (waiting) send();
    else if (tab.accept(reply, done.request)) {
        const isOutdated = !same(done.fields, fields()) && !done.request.files;
        refusal = isOutdated ? "" : reply.dataset.refusal ?? "";
        if (!("refusal" in reply.dataset)) {
            replaceParts(reply, done.request.rows);
            [answered, isCurrent] = [hasAnswer() ? done.fields : null, true];
        }
        refresh();
        one(".hs-brief").textContent = root.dataset.stale ? "" : one("[data-brief]")?.dataset.brief ?? "";
        if (line && !refusal) scrollBy(0, (editedLine()?.getBoundingClientRect().top ?? top) - top);
        else if (!done.quietly && (refusal || !root.dataset.stale)) reveal();
        placeBrief();
    }
    refresh();
});

// What was typed since the request left, the focus and the open folds all outlive the rows that held them.
function replaceParts(reply, sent) {
    const focused = document.activeElement, focusedRow = root.contains(focused) && focused.closest("[data-row]");
    const place = focusedRow && controls(focusedRow).indexOf(focused), {selectionStart, selectionEnd} = focused;
    const typed = all("[data-row]").filter((row) => !sent.some((each) => same(each, readRow(row))) && isTouched(row, sent));
    const lists = new Map(typed.map((row) => [row, row.closest("[data-list]").dataset.list]));
    const open = new Map(all("details[data-fold]").map((fold) => [fold.dataset.fold, fold.open]));
    for (const part of reply.children) {
        const old = one(`[data-part=${part.dataset.part}]`);
        if (part.dataset.part === "rows" || old.innerHTML !== part.innerHTML) old?.replaceChildren(...part.childNodes);
    }

    const successor = (old) => all("[data-row]").find((row) => row.dataset.row === old.dataset.row);
    for (const old of typed) {
        const row = successor(old), list = all("[data-list]").find((each) => each.dataset.list === lists.get(old));
        if (row) controls(old).forEach((control, at) => controls(row)[at][property(control)] = control[property(control)]);
        else (list ?? one("[data-list]"))?.lastChild.before(old);
        if (!row) old.dataset.carried = "";
    }
    for (const fold of all("details[data-fold]")) fold.open = (open.get(fold.dataset.fold) ?? fold.open) || all("[data-row]", fold).some(isEdited);
    if (!focusedRow) return;
    const control = successor(focusedRow) ? controls(successor(focusedRow))[place] : one(".hs-editor [type=submit]");
    control.focus({preventScroll: true});
    if (selectionStart !== null) control.setSelectionRange?.(selectionStart, selectionEnd);
}
const isTouched = (row, sent) => isEdited(row) || sent.some(({key}) => key === row.dataset.row);

// The line that is being edited stays where it is. If the answer is then out of view, it is shown in brief.
const editedLine = () => one(":is([data-row] :focus, [data-lines]:focus)");
function placeBrief() {
    const top = one("[data-brief]")?.getBoundingClientRect().top ?? 0;
    one(".hs-brief").classList.toggle("hs-pinned", Boolean(editedLine()) && (top < 0 || top > innerHeight - 48));
}
addEventListener("scroll", placeBrief, {passive: true});
root.addEventListener("focusout", () => setTimeout(placeBrief));

function reveal() {
    const first = refusal ? one(".hs-status") : one(".hs-answer .hs-card");
    first?.scrollIntoView({block: first.offsetHeight > innerHeight ? "start" : "nearest"});
}

// An answer is shown only beside the text that produced it.
function refresh() {
    const hasEdits = all("[data-row]").some(isEdited), isOthers = !same(answered, fields());
    root.dataset.stale = isOthers ? "text" : hasEdits || !isCurrent || refusal ? "edits" : "";
    root.ariaBusy = Boolean(running);
    const verb = one(hasEdits && !isOthers ? ".hs-editor [type=submit]" : ".hs-primary").textContent;
    const said = running ? "Working…" : refusal || (root.dataset.stale ? `Press “${verb}” to see the answer.` : "");
    if (one(".hs-status").textContent !== said) one(".hs-status").textContent = said;
    one(".hs-status").classList.toggle("hs-refusal", Boolean(refusal));
    one(".hs-editor")?.classList.toggle("hs-has-edits", hasEdits || Boolean(one(".hs-changed")));
    for (const slider of all("[type=range]")) slider.nextSibling.textContent = slider.value;
    all("textarea").forEach(measure);
    remember("work", {
        launch: root.dataset.launch, answered, isCurrent, refusal, action: (waiting ?? running)?.action,
        parts: all("[data-part]").map((part) => part.innerHTML),
        values: controls(root).map((control) => control[property(control)]),
    });
}

function measure(box) {
    const length = [...box.value].length, limit = Number(box.dataset.limit), count = box.parentNode.nextSibling;
    const [shown, most] = [length, limit].map((number) => number.toLocaleString("en"));
    const said = length > limit ? `${shown} characters, and the limit is ${most}. Shorten it.`
        : length > 0.8 * limit ? `${shown} of ${most} characters` : "";
    if (box.parentNode.dataset.text !== box.value) box.parentNode.dataset.text = box.value;
    if (count.textContent !== said) count.textContent = said;
    box.ariaInvalid = length > limit;
}

root.addEventListener("input", () => {
    if (refusal) [refusal, isCurrent] = ["", false];
    one(".hs-brief").textContent = "";
    refresh();
});

root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea:not([data-lines])")) return;
    event.preventDefault();
    event.target.form.requestSubmit();
});

root.addEventListener("submit", (event) => {
    event.preventDefault();
    run((event.target.querySelector("[type=submit]") ?? one(".hs-primary")).value);
});

root.addEventListener("click", ({target}) => {
    if (target.matches("[data-fill]")) {
        for (const [name, text] of Object.entries(JSON.parse(target.dataset.fill))) one(`[name=${name}]`).value = text;
        if (one(".hs-editor[data-per-example]")) clearRows();
        run(one(".hs-primary").value);
    } else if (target.matches(".hs-undo")) {
        one(".hs-editor [type=submit]").focus({preventScroll: true});
        clearRows();
        run("undo");
    }
});

// Gradio reloads the page when a lost connection returns. The request that was cut off is then made again.
const work = recall("work");
if (work) {
    all("[data-part]").forEach((part, at) => part.innerHTML = work.parts[at]);
    controls(root).forEach((control, at) => control[property(control)] = work.values[at]);
    ({answered, isCurrent, refusal} = work);
    isCurrent &&= work.launch === root.dataset.launch;
    if (work.action) setTimeout(() => run(work.action));
}
refresh();
