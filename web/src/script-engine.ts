// Fetches and compiles the script engine, once for the page and all its workers.

import { compilePacked } from "./unpack";

let engine: Promise<WebAssembly.Module | null> | undefined;

/** The compiled engine, or null if it could not be downloaded. After a failure the next call tries again. */
export function scriptEngine(): Promise<WebAssembly.Module | null> {
  engine ??= download();
  return engine;
}

async function download(): Promise<WebAssembly.Module | null> {
  // It stands outside the app, which cannot repaint while it waits for a script.
  const notice = Object.assign(document.createElement("p"), { className: "notice engine-loading", ariaLive: "polite" });
  document.body.append(notice);
  notice.textContent = "Loading the script engine, which runs custom programs…";
  try {
    return await compilePacked(fetch(ASSETS["script.bin"]).then((response) => response.arrayBuffer()));
  } catch {
    engine = undefined;
    return null;
  } finally {
    notice.remove();
  }
}
