// A worker in which bots simulate. It runs the page's own program, which finds `bots` and does its part of one job.

import "wasm_exec";
import type { Assignment, FromWorker } from "./bot-messages";
import { Sandbox } from "./sandbox";

declare const self: DedicatedWorkerGlobalScope;

/** Those who wait for the page's answer, by whether it is the pooled tallies or the script engine. */
const waiting: { pool?: (tallies: string) => void; engine?: (engine: WebAssembly.Module | null) => void } = {};

function post(message: FromWorker): void {
  self.postMessage(message);
}

function send(report: string): void {
  post({ report });
}

function pool(tally: string): Promise<string> {
  return new Promise((resolve) => {
    waiting.pool = resolve;
    post({ tally });
  });
}

function engine(): Promise<WebAssembly.Module | null> {
  return new Promise((resolve) => {
    waiting.engine = resolve;
    post({ need: "engine" });
  });
}

self.onmessage = async ({ data }: MessageEvent<Assignment>): Promise<void> => {
  const { program, root, job, member, size } = data;
  self.onmessage = ({ data: answer }: MessageEvent<string | WebAssembly.Module | null>): void =>
    typeof answer === "string" ? waiting.pool?.(answer) : waiting.engine?.(answer);
  Object.assign(self, { bots: { job, member, size, send, pool, sandbox: new Sandbox(root, engine) } });
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } finally {
    send("");
  }
};
