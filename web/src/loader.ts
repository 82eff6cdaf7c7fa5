// The loader is inlined in index.html. It fetches the program, the glue and the styles side by side.

import { showFailure } from "./failure";

declare const BUILD: string;
declare const PAGE_SIZE: number;

const WASM = "application/wasm";

/** How long a start may take before it shows progress, and may bring nothing before another try is offered. */
const PATIENCE = { quiet: 700, stalled: 20_000 };

const root = document.documentElement;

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

async function showProgress(download: Response): Promise<void> {
  await parsed;
  const bar = document.querySelector("progress");
  const reader = download.body?.getReader();
  let received = 0;
  while (loading && bar && reader) {
    const { value } = await reader.read();
    if (!value) return;
    received += value.length;
    bar.value = received / PAGE_SIZE;
    expectProgress();
  }
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(ASSETS["page.wasm"], { cache: "no-cache" }); // so that a bad copy is not used again
  if (!navigator.serviceWorker?.controller) {
    const copy = response.clone();
    setTimeout(() => showProgress(copy).catch(() => {}), PATIENCE.quiet); // compiling fails too, and says so
  }
  // Streaming needs a type that not every host sends, but is quickest with an untouched response.
  const typed = response.headers.get("Content-Type") === WASM;
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "Content-Type": WASM } }),
  );
}

function loadStyles(): Promise<Event> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href: ASSETS["app.css"], onload, onerror }));
  });
}

async function load(): Promise<void> {
  if (navigator.serviceWorker?.controller) {
    root.toggleAttribute("data-quick-start");
    setTimeout(() => root.toggleAttribute("data-quick-start"), PATIENCE.quiet);
  }
  expectProgress();
  try {
    const downloads = Promise.all([compile(), loadStyles()]);
    // The glue looks for the app's element as soon as it is imported.
    const glue: Promise<typeof import("./page")> = parsed.then(
      () => import(new URL(ASSETS["page.js"], location.href).href),
    );
    const [[program], page] = await Promise.all([downloads, glue]);
    void page.start(program, BUILD);
  } catch {
    void offerRetry();
  }
  loading = false;
  clearTimeout(stall);
}

if ("WebAssembly" in globalThis) void load();
else void parsed.then(() => showFailure("unsupported"));
