// The page's side of the service worker: fetching what its install leaves out (see sw.ts), knowing when everything is
// cached, and offering a new version.

import { cacheOf } from "./cache";

declare const SCRIPT_ENGINE: SiteFile;

export const state = { cached: false, updateReady: false };

let registration: ServiceWorkerRegistration | undefined;
let onChange: (() => void) | undefined;

/** The worker that was in charge when this page loaded, or first took charge of it. */
let firstWorker: ServiceWorker | null | undefined;

/** The programs of the update that last began to install. */
let updatePrograms: SiteFile[] = [];

let downloads: Promise<unknown> = Promise.resolve();

/** Caches those of some files that are missing, and says whether any was. Calls take turns, so none is fetched twice. */
function cacheMissing(files: SiteFile[]): Promise<boolean> {
  const done = downloads.then(async () => {
    const cache = await caches.open(cacheOf(new URL(".", location.href).href));
    let fetched = false;
    for (const { url, integrity } of files) {
      if (await cache.match(url)) continue;
      await cache.add(new Request(url, { integrity, cache: "no-cache" }));
      fetched = true;
    }
    return fetched;
  });
  downloads = done.catch(tryLater);
  return done;
}

/** There is no connection, or no service worker, as on plain HTTP. The app runs on, and the next check tries again. */
function tryLater(): void {}

async function finishCaching(): Promise<void> {
  await cacheMissing([SCRIPT_ENGINE]);
  state.cached = true;
  onChange?.();
  document.documentElement.dataset.offline = "ready";
}

/** Fetches the programs of an update whose install failed, which leaves the next install little to do. */
async function rescueUpdate(): Promise<void> {
  if (await cacheMissing(updatePrograms.splice(0))) await checkForUpdate();
}

function review(): void {
  const active = registration?.active;
  firstWorker ??= active;
  if (!state.cached && active?.state === "activated") finishCaching().catch(tryLater);
  // Another tab may have switched already, which leaves this page the old one.
  const updateReady = !!firstWorker && (!!registration?.waiting || (!!active && active !== firstWorker));
  if (updateReady === state.updateReady) return;
  state.updateReady = updateReady;
  onChange?.();
}

function onWorkerChange(this: ServiceWorker): void {
  if (this.state === "installed") updatePrograms = [];
  if (this.state === "redundant") rescueUpdate().catch(tryLater);
  review();
}

function watchWorkers(): void {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.addEventListener("statechange", onWorkerChange);
  }
  review();
}

async function checkForUpdate(): Promise<void> {
  registration = await navigator.serviceWorker.register("sw.js");
  registration.addEventListener("updatefound", watchWorkers);
  watchWorkers();
  if (!registration.installing) await registration.update();
}

/** Caches the site, looks for a new version whenever the app comes back into use, and reports changes of state. */
export function keep(changed: () => void): void {
  if (onChange) return;
  onChange = changed;
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<{ programs?: SiteFile[] }>) => {
    updatePrograms = data.programs ?? updatePrograms;
  });
  const check = (): Promise<void> => checkForUpdate().catch(tryLater);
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
