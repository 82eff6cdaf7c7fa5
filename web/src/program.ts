// The line to the Go program, and whether it is free to take a tap.

export type Message = "tap" | "input" | "change" | "route" | "storage" | "device" | "broadcast";
export type Receiver = (message: Message, handler: number, value: string | File) => void;

/** The element that the app is painted into. */
export const app = document.getElementById("app") as HTMLElement;

let receiver: Receiver | undefined;
let working = false;

export function attach(to: Receiver): void {
  receiver = to;
}

export function detach(): void {
  receiver = undefined;
  working = false;
}

/** Tells the program what happened. Unless it has to wait for something, it has repainted when this returns. */
export function send(message: Message, handler = -1, value: string | File = ""): void {
  // A tap made while the program waits was aimed at a screen that is about to change.
  if (message !== "tap" || !working) receiver?.(message, handler, value);
}

/** Called as the program starts on some work. If the page gets control back before the paint, it is waiting. */
export function begin(): void {
  working = true;
  queueMicrotask(() => {
    if (working) app.setAttribute("aria-busy", "true");
  });
}

export function end(): void {
  working = false;
  app.removeAttribute("aria-busy");
}
