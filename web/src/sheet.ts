// The app shows at most one sheet, and makes what it covers inert.

import { app } from "./program";

export function openSheet(): HTMLElement | null {
  return app.querySelector('.sheet[role="dialog"]');
}

export function closeButton(): HTMLElement | null {
  return openSheet()?.querySelector("[data-close]") ?? null;
}

export function closeSheet(): void {
  closeButton()?.click();
}
