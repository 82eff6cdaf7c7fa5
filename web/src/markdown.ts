// Turns the text that kit.Markdown marks into HTML. Until the renderer has loaded, it shows as it was typed.

import { fit } from "./fit";
import { app } from "./program";

declare const renderMarkdown: (text: string) => string;

/** How many texts are remembered, so that a repaint renders none. */
const REMEMBERED = 200;

const rendered = new Map<string, string>();
let renderer: "absent" | "loading" | "ready" = "absent";

function load(): void {
  renderer = "loading";
  const script = Object.assign(document.createElement("script"), { src: ASSETS["markdown.js"] });
  script.onload = (): void => {
    renderer = "ready";
    showMarkdown(app);
    fit();
  };
  script.onerror = (): void => {
    script.remove();
    addEventListener("online", load, { once: true });
  };
  document.head.append(script);
}

/** Renders the Markdown in some HTML. A paint does this before it morphs, so that unchanged text is left alone. */
export function showMarkdown(root: Element): void {
  for (const block of root.querySelectorAll("[data-markdown]")) {
    if (renderer === "absent") load();
    if (renderer !== "ready") return;
    const text = block.textContent ?? "";
    const html = rendered.get(text) ?? renderMarkdown(text);
    if (rendered.size === REMEMBERED) rendered.clear();
    rendered.set(text, html);
    block.innerHTML = html;
    block.removeAttribute("data-markdown");
  }
}
