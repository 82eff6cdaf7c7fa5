// The loader is inlined in index.html. It fetches the program, the glue and the styles side by side.

import { showFailure } from "./failure";

declare const BUILD: string;
declare const PAGE_SIZE: number;

const WASM = "application/wasm";

/** How long a download may bring nothing before another try is offered, in milliseconds. */
const STALLED = 20_000;

function offerRetry(): void {
  showFailure("cut-off", () => location.reload());
}

/** Passes a download on under the type that streaming needs, which not every host sends, and shows its progress. */
function withProgress(response: Response): Response {
  const bar = document.querySelector("progress") as HTMLProgressElement;
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      received += chunk.length;
      bar.value = received / PAGE_SIZE;
      expectProgress();
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(meter), { headers: { "Content-Type": WASM } });
}

let stall = 0;

function expectProgress(): void {
  clearTimeout(stall);
  stall = setTimeout(offerRetry, STALLED);
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(ASSETS["page.wasm"], { cache: "no-cache" }); // so that a bad copy is not used again
  // The browser keeps compiled code only for a response that it is handed untouched.
  const cached = navigator.serviceWorker?.controller && response.headers.get("Content-Type") === WASM;
  return WebAssembly.compileStreaming(cached ? response : withProgress(response));
}

function loadStyles(): Promise<Event> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href: ASSETS["app.css"], onload, onerror }));
  });
}

async function load(): Promise<void> {
  expectProgress();
  try {
    const glue: Promise<typeof import("./page")> = import(new URL(ASSETS["page.js"], location.href).href);
    const [program, page] = await Promise.all([compile(), glue, loadStyles()]);
    void page.start(program, BUILD);
  } catch {
    offerRetry();
  }
  clearTimeout(stall);
}

if ("WebAssembly" in globalThis) void load();
else showFailure("unsupported");
