// Simulation off the main thread. Each job has its own team of workers, so that to cancel it is to end them.
// See Team in engine/bot.

import type { Assignment, FromWorker } from "./bot-messages";
import { scriptEngine } from "./script-engine";

/** More workers would cost a phone more memory than they save time. */
const MAX_WORKERS = 4;

/** Starts a job, and returns the way to stop it. An empty report means that a worker has ended. */
export function simulate(program: WebAssembly.Module, job: string, hear: (report: string) => void): () => void {
  const size = Math.min(navigator.hardwareConcurrency, MAX_WORKERS);
  const team = Array.from({ length: size }, () => new Worker(new URL(ASSETS["bots.worker.js"], location.href)));
  const tallies: string[] = [];

  function pool(tally: string): void {
    if (tallies.push(tally) < size) return;
    const all = tallies.splice(0).join("\n");
    for (const worker of team) worker.postMessage(all);
  }

  for (const [member, worker] of team.entries()) {
    worker.onmessage = async ({ data }: MessageEvent<FromWorker>): Promise<void> => {
      if ("report" in data) hear(data.report);
      else if ("tally" in data) pool(data.tally);
      else worker.postMessage(await scriptEngine());
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      hear("");
    };
    worker.postMessage({ program, root: location.href, job, member, size } satisfies Assignment);
  }
  return (): void => {
    for (const worker of team) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  };
}
