// Pan and pinch for a map too big for the screen: an SVG with data-map, the box data-bounds, and the point data-follow.
// It lies over its drawing, which is inert and has the same viewBox.
// Gestures never reach the program. They set the viewBox, which is set again after each paint.

import { app } from "./program";

interface Point {
  x: number;
  y: number;
}

interface View extends Point {
  width: number;
  height: number;
}

const MAP = "svg[data-map]";
/** The narrowest view, in the map's units. */
const CLOSEST = 200;
/** A finger that moves further than this many pixels is not tapping. */
const SLOP = 8;

/** The user's own view of one map, and where the point to follow was when they chose it. */
let kept: { map: string; view: View; follow: string | undefined } | undefined;
const fingers = new Map<number, Point>();
let dragging = false;

function parse(text: string | null | undefined): View {
  const [x = 0, y = 0, width = 0, height = 0] = (text ?? "").split(" ").map(Number);
  return { x, y, width, height };
}

function identify(map: SVGSVGElement): string {
  return `${location.hash} ${map.dataset.map}`;
}

function clamp(n: number, low: number, high: number): number {
  return Math.min(Math.max(n, low), high);
}

/** Where a view starts on one axis if it is to show no more beyond the map than it must. */
function confine(start: number, size: number, edge: number, length: number): number {
  return size >= length ? edge + (length - size) / 2 : clamp(start, edge, edge + length - size);
}

function show(map: SVGSVGElement, wanted: View): void {
  const bounds = parse(map.dataset.bounds);
  const view = {
    ...wanted,
    x: confine(wanted.x, wanted.width, bounds.x, bounds.width),
    y: confine(wanted.y, wanted.height, bounds.y, bounds.height),
  };
  kept = { map: identify(map), view, follow: map.dataset.follow };
  const text = `${view.x} ${view.y} ${view.width} ${view.height}`;
  for (const layer of map.parentElement?.querySelectorAll(`${MAP}, [inert] > svg`) ?? []) {
    if (layer.getAttribute("viewBox") !== text) layer.setAttribute("viewBox", text);
  }
}

/** Scales the view, and brings what was under one point of the screen under another. */
function shift(map: SVGSVGElement, from: Point, to: Point, scale: number): void {
  const view = parse(map.getAttribute("viewBox"));
  const bounds = parse(map.dataset.bounds);
  const widest = Math.max(bounds.width, (bounds.height * view.width) / view.height, view.width);
  const factor = clamp(view.width * scale, CLOSEST, widest) / view.width;
  const toMap = map.getScreenCTM()?.inverse();
  const held = new DOMPoint(from.x, from.y).matrixTransform(toMap);
  const goal = new DOMPoint(to.x, to.y).matrixTransform(toMap);
  show(map, {
    x: held.x - (goal.x - view.x) * factor,
    y: held.y - (goal.y - view.y) * factor,
    width: view.width * factor,
    height: view.height * factor,
  });
}

/** Puts the user's view back after a paint, and follows the point if it has moved out of it. */
function restore(): void {
  const map = kept && app.querySelector<SVGSVGElement>(MAP);
  if (!kept || !map) return;
  if (identify(map) !== kept.map) {
    kept = undefined; // another map, or the same one in another seat's view
    return;
  }
  const { view } = kept;
  const { x, y } = parse(map.dataset.follow);
  const inSight =
    Math.abs(x - view.x - view.width / 2) < view.width * 0.4 &&
    Math.abs(y - view.y - view.height / 2) < view.height * 0.4;
  const stay = inSight || map.dataset.follow === kept.follow;
  show(map, stay ? view : { ...view, x: x - view.width / 2, y: y - view.height / 2 });
}

function mapUnder(event: Event): SVGSVGElement | null {
  return (event.target as Element).closest<SVGSVGElement>(MAP);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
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
  const map = from && app.querySelector<SVGSVGElement>(MAP);
  if (!from || !map) return;
  const to = { x: event.clientX, y: event.clientY };
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  dragging ||= other !== undefined || distance(from, to) > SLOP;
  if (!dragging) return;
  fingers.set(event.pointerId, to);
  if (other)
    shift(map, middle(from, other), middle(to, other), (distance(from, other) + 1) / (distance(to, other) + 1));
  else shift(map, from, to, 1);
}

function onClick(event: MouseEvent): void {
  if (dragging && mapUnder(event)) event.stopPropagation(); // a drag with a mouse ends in a click
  const button = (event.target as Element).closest<HTMLElement>("[data-zoom]");
  const map = button && app.querySelector<SVGSVGElement>(MAP);
  if (!button || !map) return;
  const box = map.getBoundingClientRect();
  const centre = middle(box, { x: box.right, y: box.bottom });
  shift(map, centre, centre, button.dataset.zoom === "in" ? 1 / 1.5 : 1.5);
}

function onWheel(event: WheelEvent): void {
  const map = mapUnder(event);
  if (!map) return;
  event.preventDefault();
  const at = { x: event.clientX, y: event.clientY };
  shift(map, at, at, Math.exp(event.deltaY / 400));
}

app.addEventListener("pointerdown", onDown);
app.addEventListener("click", onClick, { capture: true });
app.addEventListener("wheel", onWheel, { passive: false });
addEventListener("pointermove", onMove);
for (const type of ["pointerup", "pointercancel"] as const) {
  addEventListener(type, (event) => fingers.delete(event.pointerId));
}
new MutationObserver(restore).observe(app, {
  subtree: true,
  childList: true,
  attributeFilter: ["viewBox", "data-follow"],
});
