// The Ask tab's events. Gradio runs this once, with `element`, `trigger` and `watch` in scope.
const part = (selector) => element.querySelector(selector);
const send = (action, more) => {
    const shown = JSON.parse(part(".hs-ask").dataset.shown);
    trigger("submit", {action, ...shown, question: part("[name=question]").value, ...more});
};
const inBase64 = (file) => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(";base64,")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
});

watch("value", () => element.querySelectorAll("form").forEach((form) => form.reset()));

element.addEventListener("click", ({target}) => {
    if (target.matches(".hs-examples button")) send("ask", {question: target.textContent});
    if (target.matches(".hs-undo")) send("undo");
});

element.addEventListener("change", async ({target}) => {
    if (target.matches("select")) send("pick", {choice: Number(target.value), token: ""});
    if (!target.matches("[type=file]") || !target.files.length) return;
    const files = [...target.files], {limit, tooLarge} = part(".hs-ask").dataset;
    target.value = "";
    try {
        if (files.reduce((size, file) => size + file.size, 0) > limit) throw new Error(tooLarge);
        send("upload", {files: await Promise.all(files.map(inBase64))});
    } catch (error) {
        part(".hs-refusal").textContent = error.message;
    }
});

element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!event.target.matches(".hs-editor")) return send("ask");
    const remove = [], add = [];
    for (const row of element.querySelectorAll(".hs-fact")) {
        const [tick, ...boxes] = row.querySelectorAll("input"), fact = JSON.parse(row.dataset.fact);
        const changed = boxes.map((box) => box.value !== box.defaultValue.replace(/[\r\n]/g, ""));
        if (fact && (!tick.checked || changed.includes(true))) remove.push(fact);
        if (tick.checked && changed.includes(true)) add.push(boxes.map((box, at) => fact && !changed[at] ? fact[at] : box.value));
    }
    send("edit", {remove, add});
});
