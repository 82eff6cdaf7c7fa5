// On a keyboard, digits and Enter answer the dice pad.

import { app } from "./program";

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const digit = /^\d$/.test(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea, select")) return;

  const field = app.querySelector<HTMLInputElement>("#screen:not([inert]) .typed input");
  if (field && digit) {
    field.focus(); // the key goes on into the field, whose form takes Enter
    field.select();
  }
  const pad = field ? null : app.querySelector<HTMLElement>("#screen:not([inert]) .keys");
  if (!pad) return;

  const typed = pad.dataset.typed ?? "";
  if (digit) {
    pad.dataset.typed = (typed + event.key).slice(0, 3);
  } else if (typed && ["Enter", "Backspace", "Escape"].includes(event.key)) {
    event.preventDefault();
    delete pad.dataset.typed;
    if (event.key === "Enter") pad.querySelector<HTMLElement>(`[data-answer="${Number(typed)}"]`)?.click();
  }
}

document.addEventListener("keydown", onKey);
