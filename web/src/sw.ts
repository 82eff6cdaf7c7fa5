// The service worker. A new version installs whole or not at all, and waits until the user asks for it.
//
// Firefox ends an install after 60 seconds, which on a slow link is too short for the programs. A page has no such
// limit, so offline.ts fetches them for the worker: the script engine after the first install, and whatever an update
// did not have time for.

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheOf } from "./cache";

declare const self: ServiceWorkerGlobalScope;
declare const PRECACHE: (PrecacheEntry & SiteFile)[];

const { scope } = self.registration;
const scriptEngine = PRECACHE.filter(({ url }) => url === ASSETS["script.bin"]);

const cacheName = cacheOf(scope);
const precache = new PrecacheController({
  cacheName,
  // Without asking the host again, one bad copy in the browser's cache would fail every later try.
  plugins: [
    {
      requestWillFetch: async ({ request }) =>
        request.cache === "default" ? new Request(request, { cache: "no-cache" }) : request,
    },
  ],
});
precache.addToCacheList(PRECACHE.filter((file) => !scriptEngine.includes(file)));

// A page that is filling the cache gives a hash. Its download goes straight to the host, to outlast this worker.
self.addEventListener("fetch", (event) => {
  if (event.request.integrity) event.stopImmediatePropagation();
});

const cachedOrFetched = async ({ request }: { request: Request }): Promise<Response> =>
  (await caches.match(request.url, { cacheName })) ?? fetch(request);

// If a run needs the script engine before it is cached, it streams past: Workbox would wait for all of it.
registerRoute(({ url }) => url.href === scope + ASSETS["script.bin"], cachedOrFetched);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A page of an earlier version asks for its own workers, which this version's list does not have.
registerRoute(({ url }) => url.href.startsWith(`${scope}assets/`), cachedOrFetched);

async function openTabs(): Promise<WindowClient[]> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(scope));
}

async function install(event: ExtendableEvent): Promise<void> {
  // An update takes over by itself once every tab is closed, so it must not be installed without its script engine.
  if (self.registration.active) {
    precache.addToCacheList(scriptEngine);
    const programs = PRECACHE.filter(({ url }) => url.endsWith(".bin"));
    for (const tab of await openTabs()) tab.postMessage({ programs });
  }
  await precache.install(event);
}

async function activate(event: ExtendableEvent): Promise<void> {
  precache.addToCacheList(scriptEngine); // or it would be cleared out with the old files
  // One open tab is the one that asked, and is about to reload. Any other still needs its version's files, so
  // they stay until a later update finds the app alone.
  if ((await openTabs()).length <= 1) await precache.activate(event);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate(event)));
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});
