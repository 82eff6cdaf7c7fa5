// What passes between the page and the bots' workers.

/** What a worker is started with. */
export interface Assignment {
  program: WebAssembly.Module;
  root: string;
  job: string;
  member: number;
  size: number;
}

/** What a worker sends. A tally is answered with the whole team's, one to a line, and a need with the engine. */
export type FromWorker = { report: string } | { tally: string } | { need: "engine" };
