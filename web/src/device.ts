// What the phone can do for the app.

import * as offline from "./offline";
import { send } from "./program";

const standalone = matchMedia("(display-mode: standalone)");
// An iPad calls itself a Mac, but no Mac has a touch screen.
const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
let persistent = false;

/** Whether the app runs from the home screen. On iOS the media query is false there, and the navigator tells. */
function installed(): boolean {
  return standalone.matches || ("standalone" in navigator && navigator.standalone === true);
}

/** The fields of kit.Device. */
export function describe(): Record<string, boolean> {
  return {
    ios,
    installed: installed(),
    canShare: "share" in navigator,
    persistent,
    offline: offline.state.cached,
    updateReady: offline.state.updateReady,
  };
}

export function stripAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{Mn}/gu, "");
}

export function address(): string {
  return new URL(".", location.href).href;
}

export async function read(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return response.text();
}

/** Rejects if the file was certainly not saved. */
export async function download(name: string, type: string, text: string): Promise<void> {
  const file = new File([text], name, { type });
  // In an installed iOS app a download link may save nothing. The share sheet has "Save to Files".
  if (ios && installed()) return navigator.share({ files: [file] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only after asking the user
}

/** Rejects where there is no clipboard, as on plain HTTP. */
export async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

export function share(title: string, url: string): void {
  navigator.share?.({ title, url }).catch(() => {}); // the user closed the sheet
}

/** Prints after the current paint has reached the page. */
export function print(): void {
  setTimeout(() => window.print());
}

function notePersistence(granted: boolean): void {
  if (granted === persistent) return;
  persistent = granted;
  send("device");
}

export function persist(): void {
  navigator.storage?.persist?.().then(notePersistence, () => {});
}

let awake = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function renewLock(): void {
  lock?.then((held) => held?.release());
  // A phone that is saving power may refuse, and play goes on.
  lock = awake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

export function keepAwake(on: boolean): void {
  if (on === awake) return;
  awake = on;
  renewLock();
}

/** Starts following the device's changes. */
export function watch(): void {
  document.addEventListener("visibilitychange", renewLock); // hiding the page drops its lock
  // Safari grants a page's first lock only during a tap, so one asked for after a reload is refused.
  addEventListener("click", async () => awake && !(await lock) && renewLock());
  standalone.addEventListener("change", () => send("device"));
  navigator.storage?.persisted?.().then(notePersistence, () => {});
}
