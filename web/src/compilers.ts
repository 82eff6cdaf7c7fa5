// Chromium compiles each function of the program when it is first called, on the thread that calls it, and that is
// most of a start and of a first tap. All threads share the compiled code, so workers on other cores call them first.

import { fragment } from "./history";
import { storage } from "./storage";

/** Which start this is, as web/site/hints.txt names them. A wrong guess costs only time. */
function whichStart(): string {
  const [, page, id] = fragment().split(/[/?]/);
  if (page === "run") return storage.get(`run/${id}`)?.match(/"system":"(\w+)"/)?.[1] ?? "home";
  if (page === "quick") return page;
  return navigator.serviceWorker?.controller ? "home" : "first";
}

const start = whichStart(); // now, since the first use of storage waits for the disk

/** Sets the workers on the functions of this start. Call the result when it is over, to set them on the first taps'. */
export function compileAhead(program: WebAssembly.Module, compilers: Worker[]): () => void {
  const errand = { program, start, workers: compilers.length };
  const send = (started: boolean): void => {
    for (const [worker, compiler] of compilers.entries()) compiler.postMessage({ ...errand, worker, started });
  };
  for (const compiler of compilers) compiler.onmessage = () => compiler.terminate();
  send(false);
  return () => send(true);
}
