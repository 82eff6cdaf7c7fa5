// One delegated listener for each kind of event. Controls name their handlers by number, in data attributes.

import { isSecondHalf, notePointer, wasAimedElsewhere } from "./double-tap";
import * as route from "./history";
import { type Field, isPainting, noteToggled, typing } from "./paint";
import { app, send } from "./program";
import { closeSheet } from "./sheet";

function tap(control: Element): void {
  // Safari leaves the focus in a field when a button is tapped, so its change would come too late.
  if (typing.field?.hasAttribute("data-change")) typing.field.blur();
  typing.field = undefined;
  const handler = control.getAttribute("data-tap");
  if (handler && control.isConnected && !control.matches(":disabled, [aria-disabled=true]")) {
    send("tap", Number(handler));
  }
}

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  const repeated = isSecondHalf(event);
  const control = target.closest('[data-tap], a[href^="#"]');
  if (repeated && (wasAimedElsewhere(event) || control?.hasAttribute("data-once"))) {
    event.preventDefault(); // or a link would be followed, or a box ticked
    return;
  }
  const details = target.closest("summary")?.parentElement;
  if (details) noteToggled(details);
  if (!control) return;
  const href = control.getAttribute("href");
  if (href?.startsWith("#")) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab
    event.preventDefault();
    tap(control);
    follow(href);
  } else {
    tap(control);
  }
}

function follow(href: string): void {
  const heading = document.getElementById(href.slice(1));
  if (heading) {
    heading.scrollIntoView();
    return;
  }
  route.go(href);
  send("route");
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  const target = event.target as Element;
  if (event.key === "Escape") {
    closeSheet();
  } else if (event.key === "Enter" && event.repeat && target.matches("[data-once]")) {
    event.preventDefault(); // a held key would roll on and on
  } else if (event.key === "Enter" || event.key === " ") {
    if (!target.matches("[data-tap]:not(button, a[href], input, select, textarea, summary)")) return;
    event.preventDefault();
    if (!event.repeat) tap(target);
  }
}

function valueIn(field: Field): string {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked ? "on" : "";
  return field.value;
}

function onInput(event: Event): void {
  const field = event.target as Field;
  if (field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])")) typing.field = field;
  if (field.dataset.input) send("input", Number(field.dataset.input), valueIn(field));
}

function onChange(event: Event): void {
  const field = event.target as Field;
  typing.field = undefined;
  if (!field.dataset.change) return;
  const handler = Number(field.dataset.change);
  if (field instanceof HTMLInputElement && field.type === "file") {
    const file = field.files?.[0];
    field.value = ""; // so that the same file can be chosen again
    if (file) send("change", handler, file);
  } else {
    send("change", handler, valueIn(field));
  }
}

/** Starts passing the user's actions to the program. */
export function listen(): void {
  // A paint that removes a field fires its events while handlers' numbers are half old and half new.
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    app.addEventListener(type, (event) => isPainting() || listener(event));

  on("pointerdown", notePointer);
  on("mousedown", (event) => {
    if (event.detail > 1 && wasAimedElsewhere(event)) event.preventDefault(); // a field opens before the click
  });
  on("click", onClick);
  on("input", onInput);
  on("change", onChange);
  on("submit", (event) => event.preventDefault()); // Enter has already clicked the form's submit button
  document.addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => {
    if (app.querySelector("[data-unsaved]")) event.preventDefault();
  });
}
