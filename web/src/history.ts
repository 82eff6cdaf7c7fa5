// Routes live in the fragment. So that Back can close a sheet, the screen's history entry is doubled when one
// appears. Going back is asynchronous and would race with navigation, so a sheet closed by a button leaves its
// entry behind: the next sheet or screen reuses it, and Back skips it.

import { send } from "./program";
import { closeButton, closeSheet } from "./sheet";

interface Entry {
  /** Its position in the history, which tells Back from Forward. */
  depth: number;
  /** On the upper entry of a doubled screen, the fragment of the lower. */
  over?: string;
}

let entry: Entry = history.state ?? { depth: 0 };
let shown = fragment();
let replaced = false;

export function fragment(): string {
  return location.hash || "#/";
}

/** Whether the present fragment came from replace. */
export function wasReplaced(): boolean {
  return replaced;
}

function record(how: "pushState" | "replaceState", next: Entry, to?: string): void {
  // The first entry is numbered only now, to spare the start a change of history.
  if (how === "pushState" && !history.state) history.replaceState(entry, "");
  history[how](next, "", to);
  entry = next;
  shown = fragment();
}

export function go(to: string): void {
  replaced = false;
  if (to === shown) return;
  if (entry.over === shown) record("replaceState", { depth: entry.depth }, to);
  else record("pushState", { depth: entry.depth + 1 }, to);
}

export function replace(to: string): void {
  replaced = true;
  if (to !== shown) record("replaceState", entry, to);
}

/** Gives an open sheet a history entry for Back to use up. */
export function guardSheet(): void {
  if (entry.over === undefined && closeButton()) record("pushState", { depth: entry.depth + 1, over: shown });
}

function onMove(): void {
  const left = entry;
  const reached: Entry = history.state ?? { depth: left.depth + 1 }; // a typed address has no state yet
  if (left.over !== undefined && reached.depth === left.depth - 1) {
    record("replaceState", reached, shown);
    if (closeButton()) closeSheet();
    else history.back();
    return;
  }
  const moved = fragment() !== shown;
  record("replaceState", reached);
  replaced = false;
  if (moved) send("route");
}

/** Starts following Back, Forward and changes of the address. */
export function watch(): void {
  history.scrollRestoration = "manual";
  addEventListener("popstate", onMove);
  addEventListener("hashchange", () => fragment() === shown || onMove());
}
