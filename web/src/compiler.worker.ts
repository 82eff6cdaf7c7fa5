// A worker that has the page's functions compiled before the page calls them. See compilers.ts.

interface Errand {
  program: WebAssembly.Module;
  start: string;
  /** Whether the start is over, which leaves the functions that it did not need. */
  started: boolean;
  /** This is number `worker` of `workers`. */
  worker: number;
  workers: number;
}

declare const self: DedicatedWorkerGlobalScope;

/** From web/site/hints.go: places in the program's table, in the order of their first calls. */
declare const HINTS: { starts: string[]; slots: number[] }[];

function refuse(): never {
  throw null;
}

/** A Go function takes the point at which to resume, and traps at once if that lies past its end. */
const PAST_THE_END = -1;

/** Compiles functions by calling them, in an instance of their own where they can do no harm. */
function call(program: WebAssembly.Module, slots: number[]): void {
  const { exports } = new WebAssembly.Instance(program, { gojs: new Proxy({}, { get: () => refuse }) });
  for (const slot of slots) {
    try {
      (exports.table as WebAssembly.Table).get(slot)(PAST_THE_END);
    } catch {}
  }
}

Object.assign(Error, { stackTraceLimit: 0 }); // nobody reads the traps

self.onmessage = ({ data: { program, start, started, worker, workers } }: MessageEvent<Errand>): void => {
  const hints = HINTS.filter((hint) => hint.starts.includes(start) !== started);
  const share = hints.flatMap((hint) => hint.slots).filter((_, i) => i % workers === worker);
  // The page begins with the first, so from the last the two meet in the middle and repeat no work.
  call(program, started ? share : share.reverse());
  if (started) self.postMessage("done");
};

export {};
