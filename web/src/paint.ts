// Painting: the app's HTML is morphed into the page, leaving alone what the user is in the middle of.

import { Idiomorph } from "idiomorph";
import { keepFocus } from "./focus";
import * as route from "./history";
import { showMarkdown } from "./markdown";
import { showPictures } from "./pictures";
import { app } from "./program";

export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** The field whose text the user has changed since the last tap. While it has the focus, its text is theirs. */
export const typing: { field?: Field } = {};

/** Elements with state that their markup does not show. */
const LIVE = "input, textarea, select, option";

const toggled = new WeakSet<Element>();
let painting = false;
let screen: string | undefined;

export function isPainting(): boolean {
  return painting;
}

/** Notes that the user opened or closed a details element, which paints then leave as it is. */
export function noteToggled(details: Element): void {
  toggled.add(details);
}

/** The text of each element that kit.Steady marked in the last paint, by its id. */
let steady = new Map<string, string>();

/** Replaces each steady element that is already on the page, unchanged, with an empty stand-in. */
function abridge(html: string, onPage: boolean): string {
  const before = steady;
  steady = new Map();
  return html.replace(
    /<!--steady-->(<(\w+) id="([^"]+)".*?)<!--\/steady-->/gs,
    (_: string, text: string, tag: string, id: string) => {
      steady.set(id, text);
      return onPage && before.get(id) === text ? `<${tag} id="${id}" data-unchanged></${tag}>` : text;
    },
  );
}

function needsMorph(old: Node, fresh: Node): boolean {
  if (fresh instanceof Element && fresh.hasAttribute("data-unchanged")) return false;
  return !old.isEqualNode(fresh) || (old instanceof Element && (old.matches(LIVE) || !!old.querySelector(LIVE)));
}

/** Finishes what the app leaves to the page. */
function fillIn(root: Element): void {
  showMarkdown(root);
  showPictures(root);
}

function morph(html: string): void {
  const selections = new Map<HTMLSelectElement, number>();
  // Given a string, Idiomorph would make a whole document to parse it in.
  const parsed = document.createElement("div");
  parsed.innerHTML = html;
  fillIn(parsed);
  Idiomorph.morph(app, [...parsed.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: typing.field !== undefined,
    callbacks: {
      beforeNodeMorphed(old: Node, fresh: Node): boolean {
        if (old instanceof HTMLSelectElement) selections.set(old, (fresh as HTMLSelectElement).selectedIndex);
        return needsMorph(old, fresh);
      },
      beforeAttributeUpdated(name: string, element: Element): boolean {
        if (name === "open") return !toggled.has(element);
        return !(element.hasAttribute("data-landing") && (name === "tabindex" || name === "data-landing"));
      },
    },
  });
  for (const [select, index] of selections) select.selectedIndex = index;
}

/** Morphs without the text of a textarea that is being typed in. It would be ignored, and long notes are slow to parse. */
function morphAroundTyping(html: string): void {
  const field = typing.field;
  const tag = field instanceof HTMLTextAreaElement ? html.indexOf(`<textarea id="${field.id}"`) : -1;
  if (!field || tag < 0) {
    morph(html);
    return;
  }
  const { id, value } = field;
  morph(html.slice(0, html.indexOf(">", tag) + 1) + html.slice(html.indexOf("</textarea>", tag)));
  // A morph that has to move the field takes the focus from it, and then empties it.
  const morphed = document.getElementById(id) as HTMLTextAreaElement;
  if (morphed.value !== value) morphed.value = value;
}

/** Shows the app's HTML. */
export function paint(html: string): void {
  if (typing.field !== document.activeElement) typing.field = undefined;
  const path = route.fragment().split("?")[0];
  // A draft may get its own address while it is being typed, and is still the same screen.
  const arrived = path !== screen && !(typing.field && route.wasReplaced());
  screen = path;

  painting = true;
  keepFocus(arrived, () => {
    if (!arrived) return morphAroundTyping(abridge(html, true));
    app.innerHTML = abridge(html, false);
    fillIn(app);
  });
  painting = false;

  const heading = app.querySelector("h1")?.textContent?.trim();
  const title = heading && heading !== "Hackdeck" ? `${heading} · Hackdeck` : "Hackdeck";
  if (document.title !== title) document.title = title;
  route.guardSheet();
}
