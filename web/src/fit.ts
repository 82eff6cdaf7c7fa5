// Scales what is inside each data-fit box to the largest size at which it fits. A board's height depends on its game,
// so no style sheet can do this.

import { app } from "./program";

/** The next size to try is this much smaller. */
const STEP = 0.93;
const SMALLEST = 0.25;

function fitInto(box: HTMLElement): void {
  const content = box.firstElementChild as HTMLElement;
  const setting = (name: string, otherwise: number): number =>
    Number(getComputedStyle(box).getPropertyValue(name)) || otherwise;
  const { clientWidth: width, clientHeight: height } = box;
  let scale = setting("--fit-most", 1) / STEP;
  do {
    scale *= STEP;
    content.style.width = `${width / scale}px`;
  } while (content.offsetHeight * scale > height && scale > SMALLEST);
  const spare = Math.max(height - content.offsetHeight * scale, 0);
  content.style.transform = `translateY(${spare * setting("--fit-align", 0)}px) scale(${scale})`;
}

export function fit(): void {
  app.querySelectorAll<HTMLElement>("[data-fit]").forEach(fitInto);
}

addEventListener("resize", fit);
