// The loader is inlined in index.html. It fetches the program, the glue and the styles side by side.

import { cacheOf } from "./cache";
import { showFailure } from "./failure";
import { applyTheme } from "./theme";
import { compilePacked } from "./unpack";

declare const BUILD: string;
declare const PAGE_SIZE: number;
declare const startHackdeck: typeof import("./page").start;

/** How long a cached start may show a blank screen, and how long a download may bring nothing. */
const PATIENCE = { quiet: 700, stalled: 20_000 };

const root = document.documentElement;
const installed = !!navigator.serviceWorker?.controller;

// This runs from the head, so that downloads begin before anything is laid out.
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

let loading = true;
let stall = 0;

async function offerRetry(): Promise<void> {
  await parsed;
  showFailure("cut-off", () => location.reload());
}

function expectProgress(): void {
  clearTimeout(stall);
  if (loading) stall = setTimeout(offerRetry, PATIENCE.stalled);
}

/** Unlike fetch, this tells its progress without passing every byte through the page's thread. */
function download(url: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.setRequestHeader("Cache-Control", "max-age=0"); // so that a bad copy is not used again
    request.responseType = "blob";
    request.onprogress = ({ loaded, total }): void => {
      document.querySelector("progress")?.setAttribute("value", String(loaded / (total || PAGE_SIZE)));
      expectProgress();
    };
    request.onload = (): void => resolve(request.response);
    request.onerror = reject;
    request.send();
  });
}

/** Reads the cache directly if it can, which is quicker than asking the service worker. */
async function read(url: string): Promise<ArrayBuffer> {
  const cached = installed && (await caches.match(url, { cacheName: cacheOf(new URL(".", location.href).href) }));
  return (cached || (await download(url))).arrayBuffer();
}

/** Adds an element that fetches something, and waits for it. */
function attach<K extends "link" | "script">(tag: K, properties: Partial<HTMLElementTagNameMap[K]>): Promise<Event> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

async function load(): Promise<void> {
  if (installed) {
    root.toggleAttribute("data-quick-start");
    setTimeout(() => root.toggleAttribute("data-quick-start"), PATIENCE.quiet);
  }
  expectProgress();
  try {
    const [program] = await Promise.all([
      compilePacked(read(ASSETS["page.bin"])),
      attach("link", { rel: "stylesheet", href: ASSETS["app.css"] }),
      parsed.then(() => attach("script", { src: ASSETS["page.js"] })), // it looks for the app's element at once
    ]);
    void startHackdeck(program, BUILD);
  } catch {
    void offerRetry();
  }
  loading = false;
  clearTimeout(stall);
}

applyTheme();
if ("WebAssembly" in window) void load();
else void parsed.then(() => showFailure("unsupported", () => location.reload()));
