// The worker that scripts run in. It is sent the compiled program, and then one request at a time.

import "wasm_exec";
import type { Answer } from "./sandbox";

declare const self: DedicatedWorkerGlobalScope & {
  evaluate(request: string): string | undefined;
  fs: { writeSync(file: number, bytes: Uint8Array): number };
};

// Go's last words say why it died, and are of no use in the console.
let lastWords = "";
self.fs.writeSync = (_file: number, bytes: Uint8Array): number => {
  if (lastWords.length < 2000) lastWords += new TextDecoder().decode(bytes);
  return bytes.length;
};

function fault(error: unknown): Answer {
  const evidence = `${lastWords} ${error}`;
  if (/memory/i.test(evidence)) return { fault: "it used too much memory" };
  if (/stack|recursion/i.test(evidence)) return { fault: "it is nested too deeply" };
  return { fault: "it crashed the interpreter" };
}

async function answer(message: WebAssembly.Module | string): Promise<Answer> {
  if (typeof message === "string") {
    const reply = self.evaluate(message);
    return typeof reply === "string" ? { reply } : fault("");
  }
  const go = Object.assign(new Go(), { exit: (): void => {} });
  void go.run(await WebAssembly.instantiate(message, go.importObject));
  return { reply: "" };
}

self.onmessage = async (event: MessageEvent): Promise<void> => self.postMessage(await answer(event.data).catch(fault));
