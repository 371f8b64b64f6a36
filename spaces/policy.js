// The Policy tab: the verdict follows the rules as they are typed, and a cited rule leads to its place among them.
const policy = one("[name=policy]");
let timer;

policy.addEventListener("input", () => {
    clearTimeout(timer);
    if ("live" in policy.dataset) timer = setTimeout(() => run("decide", {quietly: true}), policy.dataset.live);
});
root.addEventListener("submit", () => clearTimeout(timer));

root.addEventListener("click", ({target}) => {
    if (!target.matches("[data-rule]")) return;
    const words = target.dataset.rule.split(/\s+/).map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    const found = [...policy.value.matchAll(new RegExp(words.join("\\s+"), "g"))][target.dataset.skip];
    if (found) policy.setSelectionRange(found.index, found.index);  // focus scrolls to a caret, but not to a selection
    policy.focus();
    if (found) policy.setSelectionRange(found.index, found.index + found[0].length);
});
