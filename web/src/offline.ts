// The page's side of the service worker: knowing when everything is cached, and offering a new version.

export const state = { cached: false, updateReady: false };

let registration: ServiceWorkerRegistration | undefined;
let started = false;

/** The worker that was in charge when this page loaded, or first took charge of it. */
let ours: ServiceWorker | null | undefined;

function review(changed: () => void): void {
  const active = registration?.active;
  ours ??= active;
  const cached = state.cached || active?.state === "activated";
  // Another tab may have switched already, which leaves this page the old one.
  const updateReady = !!ours && (!!registration?.waiting || (!!active && active !== ours));
  if (cached === state.cached && updateReady === state.updateReady) return;
  Object.assign(state, { cached, updateReady });
  changed();
  if (cached) document.documentElement.dataset.offline = "ready";
}

/** Caches the site, looks for a new version whenever the app comes back into use, and reports changes of state. */
export function keep(changed: () => void): void {
  if (started) return;
  started = true;
  const onChange = (): void => review(changed);
  const follow = (): void => {
    for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
      worker?.addEventListener("statechange", onChange);
    }
    onChange();
  };
  const check = async (): Promise<void> => {
    try {
      registration = await navigator.serviceWorker.register("sw.js");
      registration.addEventListener("updatefound", follow);
      follow();
      if (!registration.installing) await registration.update();
    } catch {
      // There is no connection, or no service worker here, as on plain HTTP. The app runs all the same.
    }
  };
  void check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Reloads this tab alone, into the newest version that is whole. */
export function update(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("take over");
}
