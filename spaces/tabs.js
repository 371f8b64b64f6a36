// A reloaded page opens on the tab that was in use. Gradio draws a tab's own tabs only once it is chosen.
const KEY = "hopsense tabs";
const shown = (selector) => [...document.querySelectorAll(selector)].filter((tab) => tab.offsetParent);

async function reopen() {
    for (const name of JSON.parse(sessionStorage.getItem(KEY)) ?? []) {
        for (let tries = 0; tries < 50; tries++) {
            const tab = shown("[role=tab]").findLast((each) => each.textContent === name);
            tab?.click();
            await new Promise((resolve) => setTimeout(resolve, 100));
            if (tab?.ariaSelected === "true") break;
        }
    }
    addEventListener("pagehide", () => {
        sessionStorage.setItem(KEY, JSON.stringify(shown("[role=tab][aria-selected=true]").map((tab) => tab.textContent)));
    });
}
reopen().catch(() => {});  // storage may be switched off
