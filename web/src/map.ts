// What a style sheet cannot do for Datanet's map: its coordinates, its tokens' journeys, and pan and pinch.
// Gestures never reach the program. They scroll the map, and scale its cells.

import { app } from "./program";

interface Point {
  x: number;
  y: number;
}

/** A map that is too big for its box. */
const BIG = "[data-map]";
/** The most cells that a map can be across. */
const CELLS = 404;
const CLOSEST = 2;
/** A finger that moves further than this many pixels is not tapping. */
const SLOP = 8;

// The page allows no inline styles, so the classes x0, y0, x1… carry numbers into the style sheet.
const numbers = new CSSStyleSheet();
numbers.replaceSync(Array.from({ length: CELLS }, (_, n) => `.x${n}{--x:${n}}.y${n}{--y:${n}}`).join(""));
const zoomed = new CSSStyleSheet();
document.adoptedStyleSheets.push(numbers, zoomed);

/** The user's own view of one map, which outlives the map's element, and the node that it was following then. */
let kept = { map: "", zoom: 1, left: 0, top: 0, follow: "", panned: false };
let watched: HTMLElement | undefined;
const travelled = new WeakMap<Element, string>();
const fingers = new Map<number, Point>();
let dragging = false;

function setZoom(zoom: number): void {
  if (zoom !== kept.zoom) zoomed.replaceSync(`${BIG} > * {--zoom:${zoom}}`);
  kept.zoom = zoom;
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function centre(box: DOMRect): Point {
  return middle(box, { x: box.right, y: box.bottom });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pan(map: Element, from: Point, to: Point): void {
  map.scrollBy(from.x - to.x, from.y - to.y);
  kept.left = map.scrollLeft;
  kept.top = map.scrollTop;
}

/** Scales the map, and brings what was under one point of the screen under another. */
function shift(map: Element, from: Point, to: Point, scale: number): void {
  const grid = map.firstElementChild as Element;
  const before = grid.getBoundingClientRect();
  const toFit = Math.min(map.clientWidth / before.width, map.clientHeight / before.height, 1);
  setZoom(Math.min(kept.zoom * Math.max(scale, toFit), CLOSEST));
  const after = grid.getBoundingClientRect();
  const grown = after.width / before.width;
  pan(map, { x: after.x + (from.x - before.x) * grown, y: after.y + (from.y - before.y) * grown }, to);
  kept.panned = true;
}

/** Brings the followed node back into sight, unless the user has chosen to look elsewhere. */
function follow(): void {
  const cell = watched?.querySelector("[data-follow]");
  if (!watched || !cell) return;
  watched.scrollTo(kept.left, kept.top);
  const [box, at] = [watched.getBoundingClientRect(), cell.getBoundingClientRect()];
  const hidden =
    at.left < box.left - 1 || at.right > box.right + 1 || at.top < box.top - 1 || at.bottom > box.bottom + 1;
  if (hidden && !kept.panned) pan(watched, centre(at), centre(box));
}

// It reports after layout, so following a node never forces one in the middle of a paint.
const sizes = new ResizeObserver(follow);

/** Moves a token through the cells of its data-way, once. */
function travel(token: HTMLElement): void {
  const way = token.dataset.way ?? "";
  if (travelled.get(token) === way) return;
  travelled.set(token, way);
  if (!way || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const translate = way.split(",").map((cell) => cell.replace(/-?\d+/g, "$&00%"));
  token.animate({ translate }, { duration: 400, easing: "ease-in-out" });
}

function onPaint(): void {
  const cell = app.querySelector<HTMLElement>("[data-follow]");
  const map = cell?.closest<HTMLElement>(".net-map");
  if (!cell || !map) return;
  map.querySelectorAll<HTMLElement>(".net-token").forEach(travel);
  const [name, node] = [`${location.hash} ${map.dataset.map}`, cell.dataset.follow ?? ""];
  if (map === watched && name === kept.map && node === kept.follow) return;
  if (name !== kept.map) {
    setZoom(1); // another map, or the same one in another seat's view
    kept = { map: name, zoom: 1, left: 0, top: 0, follow: "", panned: false };
  }
  kept.panned &&= node === kept.follow;
  kept.follow = node;
  watched = map;
  sizes.disconnect();
  sizes.observe(map);
}

function mapUnder(event: Event): Element | null {
  return (event.target as Element).closest(BIG);
}

function onDown(event: PointerEvent): void {
  if (event.isPrimary) {
    fingers.clear();
    dragging = false;
  }
  if (mapUnder(event)) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
}

function onMove(event: PointerEvent): void {
  const from = fingers.get(event.pointerId);
  if (!from || !watched) return;
  const to = { x: event.clientX, y: event.clientY };
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  dragging ||= other !== undefined || distance(from, to) > SLOP;
  if (!dragging) return;
  fingers.set(event.pointerId, to);
  if (other)
    shift(watched, middle(from, other), middle(to, other), (distance(to, other) + 1) / (distance(from, other) + 1));
  else shift(watched, from, to, 1);
}

function onClick(event: MouseEvent): void {
  if (dragging && mapUnder(event)) event.stopPropagation(); // a drag with a mouse ends in a click
  const button = (event.target as Element).closest<HTMLElement>("[data-zoom]");
  if (!button || !watched) return;
  const at = centre(watched.getBoundingClientRect());
  shift(watched, at, at, button.dataset.zoom === "in" ? 1.5 : 1 / 1.5);
}

function onWheel(event: WheelEvent): void {
  const map = mapUnder(event);
  if (!map) return;
  event.preventDefault();
  const at = { x: event.clientX, y: event.clientY };
  shift(map, at, at, Math.exp(-event.deltaY / 400));
}

app.addEventListener("pointerdown", onDown);
app.addEventListener("click", onClick, { capture: true });
app.addEventListener("wheel", onWheel, { passive: false });
addEventListener("pointermove", onMove);
for (const type of ["pointerup", "pointercancel"] as const) {
  addEventListener(type, (event) => fingers.delete(event.pointerId));
}
new MutationObserver(onPaint).observe(app, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-map", "data-follow", "data-way"],
});
