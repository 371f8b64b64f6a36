// The Ask tab's graphs. The page keeps a visitor's upload, and sends it again if the server no longer has it.
const picker = one("select"), UPLOAD = "-1", MOST_REMEMBERED = 3e6;
let uploaded = recall("upload");  // `files`, and their `stamp`
let chosen = null;  // the same, until the server has read them
let isLost = false;

const inBase64 = (file) => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(";base64,")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
});
// Each graph keeps its own rows while another is shown.
const shelf = recall("edits") ?? {}, factRows = one("[data-part=rows]");
let shownGraph = picker.value;
function showRowsOf(choice) {
    shelf[shownGraph] = {html: factRows.innerHTML, values: controls(factRows).map((each) => each[property(each)])};
    const {html = "", values = []} = shelf[choice] ?? {};
    factRows.innerHTML = html;
    controls(factRows).forEach((each, at) => each[property(each)] = values[at]);
    shownGraph = picker.value = choice;
    remember("edits", shelf);
}
const uploadHasEdits = () => shownGraph === UPLOAD ? one(".hs-has-edits") : shelf[UPLOAD]?.html.includes("hs-changed");
const isAnother = () => !same(chosen.stamp, uploaded?.stamp);

tab.extend = () => {
    if (chosen) return {files: chosen.files, ...(isAnother() && {rows: []})};
    return {choice: Number(picker.value), ...(isLost && picker.value === UPLOAD && {files: uploaded.files})};
};

tab.accept = (reply, request) => {
    isLost = "lost" in reply.dataset && Boolean(uploaded?.files) && !request.files;
    if (isLost) run(request.action);
    if (chosen && request.files === chosen.files) {
        if (!("refusal" in reply.dataset)) {
            showRowsOf(UPLOAD);
            if (isAnother()) clearRows();
            uploaded = chosen;
            remember("upload", JSON.stringify(uploaded).length > MOST_REMEMBERED ? {stamp: uploaded.stamp} : uploaded);
        }
        chosen = null;
    }
    return !isLost;
};

root.addEventListener("change", async ({target}) => {
    if (target === picker) {
        chosen = null;
        showRowsOf(picker.value);
        run("pick");
    }
    if (!target.matches("[type=file]") || !target.files.length) return;
    const files = [...target.files];
    target.value = "";
    try {
        if (files.reduce((size, file) => size + file.size, 0) > target.dataset.most) throw new Error(target.dataset.tooLarge);
        const stamp = files.map((file) => [file.name, file.size, file.lastModified]);
        const isOther = !same(stamp, uploaded?.stamp);
        if (isOther && uploadHasEdits() && !confirm("This takes the place of your upload, and of your edits to it.")) return;
        chosen = {files: await Promise.all(files.map(inBase64)), stamp};
        if (!isOther) showRowsOf(UPLOAD);
        run("upload");
    } catch (error) {
        refusal = error.message;
        refresh();
    }
});
