// The service worker. A version installs whole or not at all, and waits until the user asks for it.

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheOf } from "./cache";

declare const self: ServiceWorkerGlobalScope;
declare const PRECACHE: PrecacheEntry[];

const { scope } = self.registration;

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
precache.addToCacheList(PRECACHE);

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// A page of an earlier version asks for its own workers, which this version's list does not have.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request.url, { cacheName })) ?? fetch(request),
);

async function activate(event: ExtendableEvent): Promise<void> {
  // One open tab is the one that asked, and is about to reload. Any other still needs its version's files, so
  // they stay until a later update finds the app alone.
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await precache.activate(event);
  await self.clients.claim();
}

self.addEventListener("install", precache.install);
self.addEventListener("activate", (event) => event.waitUntil(activate(event)));
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});
