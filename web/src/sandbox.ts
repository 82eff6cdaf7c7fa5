// Runs custom programs in the script worker, under a watchdog. It works from the page and from another worker.

type Answer = { reply: string } | { fault: string };

/** How long scripts may keep their caller waiting, in milliseconds. With a cold start it must fit in 3 seconds. */
const PATIENCE = 1500;
/** What each call may take without using patience up, so that many honest calls never do, and many slow ones will. */
const FAIR = 50;
/** The pause after which calls belong to another tap. */
const REST = 150;
/** How long a worker may take to start once its program is here. */
const STARTING = 20_000;

const UNLOADED = "the script engine could not be loaded; connect once and try again";

/** Sends a message and waits for the answer. */
function exchange(worker: Worker, message: WebAssembly.Module | string, limit: number, late: string): Promise<string> {
  let watchdog: ReturnType<typeof setTimeout>;
  return new Promise<string>((resolve, reject) => {
    watchdog = setTimeout(reject, limit, late);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => ("reply" in data ? resolve(data.reply) : reject(data.fault));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(typeof message === "string" ? "it crashed the interpreter" : UNLOADED);
    };
    worker.postMessage(message);
  }).finally(() => clearTimeout(watchdog));
}

/** The script worker of a site, given its root. Nothing is loaded until the first call. */
export class Sandbox {
  private program?: WebAssembly.Module;
  private worker?: Promise<Worker>;
  private patience = PATIENCE;
  private lastCall = 0;

  constructor(private root: string) {}

  /** Starts the worker ahead of need. */
  warm(): void {
    this.started().catch(() => {}); // the next call tries again, and reports it
  }

  /** Answers a request, or rejects with the reason in words. Make one call at a time. */
  async evaluate(request: string): Promise<string> {
    const worker = await this.started();
    const began = performance.now();
    if (began - this.lastCall > REST) this.patience = PATIENCE;
    try {
      const reply = await exchange(worker, request, this.patience + FAIR, "it took too long, and was stopped");
      this.lastCall = performance.now();
      this.patience = Math.min(PATIENCE, this.patience + FAIR - (this.lastCall - began));
      return reply;
    } catch (reason) {
      // After any fault, Go's state in the worker cannot be trusted.
      worker.terminate();
      this.worker = undefined;
      this.patience = PATIENCE;
      this.warm();
      throw reason;
    }
  }

  private started(): Promise<Worker> {
    this.worker ??= this.start();
    return this.worker;
  }

  private async start(): Promise<Worker> {
    let worker: Worker | undefined;
    try {
      this.program ??= await WebAssembly.compile(await (await fetch(this.asset("script.wasm"))).arrayBuffer());
      worker = new Worker(this.asset("script.worker.js"));
      await exchange(worker, this.program, STARTING, UNLOADED);
      return worker;
    } catch {
      worker?.terminate();
      this.worker = undefined;
      throw UNLOADED;
    }
  }

  private asset(name: string): URL {
    return new URL(ASSETS[name], this.root);
  }
}
