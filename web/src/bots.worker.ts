// The worker in which bots simulate. It runs the page's own program, which finds `bots` and does that one job.

import "wasm_exec";
import { Sandbox } from "./sandbox";

interface Errand {
  program: WebAssembly.Module;
  root: string;
  job: string;
}

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = async ({ data }: MessageEvent<Errand>): Promise<void> => {
  const send = (report: string): void => self.postMessage(report);
  Object.assign(self, { bots: { job: data.job, sandbox: new Sandbox(data.root), send } });
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(data.program, go.importObject));
  } finally {
    send("");
  }
};
