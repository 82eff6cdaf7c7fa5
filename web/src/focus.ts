// Where the focus and the scroll position go after a paint.

import { app } from "./program";
import { openSheet } from "./sheet";

const CONTROL = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';

/** A control, and how to find it again if a paint rebuilds it. */
interface Place {
  element: Element;
  selector?: string;
}

/** What had the focus when the sheet appeared. */
let opener: Place | undefined;

function focusedPlace(): Place | undefined {
  const element = document.activeElement;
  if (!element || !app.contains(element)) return undefined;
  const key = ["id", "data-action"].find((name) => element.hasAttribute(name));
  return { element, selector: key && `[${key}="${CSS.escape(element.getAttribute(key) ?? "")}"]` };
}

function usable(element: Element | null | undefined): element is HTMLElement {
  return !!element?.isConnected && !element.matches(":disabled, [inert], [inert] *");
}

function focus(element: Element | null | undefined): boolean {
  if (!usable(element)) return false;
  if (element !== document.activeElement) element.focus({ preventScroll: true });
  return element === document.activeElement;
}

/** Focuses a heading or a sheet, so that a screen reader starts there. */
function land(element: Element | null): boolean {
  if (element && !element.matches(CONTROL)) {
    element.setAttribute("tabindex", "-1");
    element.setAttribute("data-landing", "");
  }
  return focus(element);
}

function restore(place: Place): void {
  const { element, selector } = place;
  // A morph may have turned the element into another control, and rebuilt this one elsewhere.
  const same = selector && !(usable(element) && element.matches(selector)) ? app.querySelector(selector) : null;
  if (focus(same) || focus(element)) return;
  for (const kind of ["[data-action], [data-answer]", CONTROL]) {
    for (const control of app.querySelectorAll(`[data-refocus] :is(${kind})`)) {
      if (focus(control)) return;
    }
  }
  land(openSheet() ?? app.querySelector("h1"));
}

/** Returns a function that finds the element which has since gained an attribute, or a new value or id with it. */
function watchFor(attribute: string): () => Element | undefined {
  const carriers = (): Element[] => [...app.querySelectorAll(`[${attribute}]`)];
  const mark = (element: Element): string => `${element.id} ${element.getAttribute(attribute)}`;
  const before = new Map(carriers().map((element) => [element, mark(element)]));
  return () => carriers().find((element) => before.get(element) !== mark(element));
}

/** Runs a paint, which may have arrived at a new screen, and then puts the focus where the user expects it. */
export function keepFocus(arrived: boolean, paint: () => void): void {
  const place = focusedPlace();
  const hadSheet = !arrived && openSheet() !== null;
  const toReveal = watchFor("data-reveal");
  const toFocus = watchFor("data-focus");
  const first = !document.documentElement.hasAttribute("data-ready");

  paint();

  const sheet = openSheet();
  if (arrived && !first) scrollTo(0, 0);
  if (sheet && !hadSheet) {
    opener = arrived ? undefined : place;
    land(sheet);
  } else if (arrived) {
    if (!first) land(app.querySelector("h1"));
  } else {
    const wanted = hadSheet && !sheet ? (opener ?? place) : place;
    if (wanted) restore(wanted);
  }

  const asked = toFocus();
  if (land(asked ?? null)) asked?.scrollIntoView({ block: "nearest" });
  const revealed = toReveal();
  revealed?.scrollIntoView({ block: revealed.matches("h1, h2, h3, h4, section") ? "start" : "nearest" });
}
