// A double tap is aimed once. If its first half opens or closes a sheet, or moves to another screen, its second half
// falls on something that the user has not seen.

import * as route from "./history";
import { openSheet } from "./sheet";

/** Two touches this close in milliseconds and pixels are one double tap. */
const DOUBLE_TAP = { time: 300, distance: 24 };

let touched = false;
let lastTouch: MouseEvent | undefined;

/** The surface that the first half landed on. */
let aimedAt: string | undefined;
/** The first half was on a control that counts once, such as a die's key, and whatever is there now has moved in. */
let spent = false;

/** Names what lies under a click: the screen, the sheet over it, and whether it is on the notice. */
function surface(click: MouseEvent): string {
  const sheet = openSheet();
  const which = sheet?.querySelector(".sheet-body")?.id;
  const title = sheet?.querySelector("h2")?.textContent;
  const onNotice = (click.target as Element).closest(".notice") !== null;
  return JSON.stringify([route.fragment().split("?")[0], sheet !== null, which, title, onNotice]);
}

export function notePointer(event: PointerEvent): void {
  touched = event.pointerType === "touch";
}

function repeats(click: MouseEvent, last: MouseEvent | undefined): boolean {
  if (click.detail > 1) return true;
  if (!last || !touched || click.detail === 0) return false; // Safari numbers every touch 1, and a key's click is 0
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
}

/** Whether a click repeats the one before it. Call it once for each click, before acting on it. */
export function isSecondHalf(click: MouseEvent): boolean {
  const repeated = repeats(click, lastTouch);
  lastTouch = touched && click.detail > 0 ? click : undefined;
  if (!repeated) {
    aimedAt = surface(click);
    spent = (click.target as Element).closest("[data-once]") !== null;
  }
  return repeated;
}

/** Whether the second half of a double tap is on something else than the first was aimed at. */
export function wasAimedElsewhere(click: MouseEvent): boolean {
  return spent || surface(click) !== aimedAt;
}
