// iOS lays its keyboard over the page, which keeps its size and may slide up. What is fixed to an edge of the screen
// stays in sight by keeping clear of --hidden-top and --hidden-bottom.

import { openSheet } from "./sheet";

const root = document.documentElement;

function measure(view: VisualViewport): void {
  const pinched = view.scale > 1.01; // then the user has chosen what to see
  const hidden = { top: view.offsetTop, bottom: root.clientHeight - view.offsetTop - view.height };
  for (const [edge, pixels] of Object.entries(hidden)) {
    root.style.setProperty(`--hidden-${edge}`, pinched || pixels < 1 ? null : `${pixels}px`);
  }
}

/** Starts following the on-screen keyboard. */
export function watchKeyboard(): void {
  const view = window.visualViewport;
  view?.addEventListener("scroll", () => measure(view));
  view?.addEventListener("resize", () => {
    measure(view);
    openSheet()?.querySelector(":is(input, textarea):focus")?.scrollIntoView({ block: "nearest" });
  });
}
