// Local storage, confined to our own keys, since sites on a static host share an origin. Nothing here throws.

import { send } from "./program";

const PREFIX = "hackdeck:";

/** Where storage is blocked, even naming it throws. */
function attempt<T>(use: (store: Storage) => T, otherwise: T): T {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

const webKit = navigator.vendor.startsWith("Apple");

/** WebKit counts bytes: one for each character of a Latin-1 string, and two for each of any other. */
function cost(text: string): number {
  return webKit && /[\u0100-\uffff]/.test(text) ? 2 * text.length : text.length;
}

export const storage = {
  get(key: string): string | null {
    return attempt((store) => store.getItem(PREFIX + key), null);
  },

  set(key: string, value: string): "saved" | "full" | "blocked" {
    try {
      localStorage.setItem(PREFIX + key, value);
      return "saved";
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  },

  remove(key: string): void {
    attempt((store) => store.removeItem(PREFIX + key), undefined);
  },

  /** The keys in order, each followed by a NUL: one string crosses into Go far faster than hundreds. */
  keys(): string {
    return attempt(Object.keys, [])
      .filter((key) => key.startsWith(PREFIX))
      .sort()
      .map((key) => `${key.slice(PREFIX.length)}\0`)
      .join("");
  },

  /** How much of the quota is taken, by this app and by any other site on the origin. */
  used(): number {
    return attempt(Object.entries<string>, []).reduce((sum, [key, value]) => sum + cost(key) + cost(value), 0);
  },
};

/** Tells the program when another tab writes our keys or frees space, once for each burst of keys. */
export function watchStorage(): void {
  let pending = 0;
  const changed = (): void => {
    clearTimeout(pending);
    pending = setTimeout(() => send("storage"));
  };
  addEventListener("storage", (event) => {
    const freed = (event.newValue?.length ?? 0) < (event.oldValue?.length ?? 0);
    if (event.key === null || event.key.startsWith(PREFIX) || freed) changed();
  });
  // A page in the back-forward cache heard nothing while it was there.
  addEventListener("pageshow", (event) => event.persisted && changed());
}
