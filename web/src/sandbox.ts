// Runs custom programs in the script worker, under a watchdog. It works from the page and from another worker.

/** A reply from the script worker, or why it is beyond use. */
export type Answer = { reply: string } | { fault: string };

/** How long one call of a hook may take, in milliseconds. With a cold start it must fit in 3 seconds. */
const PATIENCE = 2100;
/** How long a worker may take to start once its program is here. */
const STARTING = 20_000;

/** Sends a message and waits for the answer. */
function exchange(worker: Worker, message: WebAssembly.Module | string, limit: number): Promise<string> {
  let watchdog: ReturnType<typeof setTimeout>;
  return new Promise<string>((resolve, reject) => {
    watchdog = setTimeout(reject, limit, "it took too long, and was stopped");
    worker.onmessage = ({ data }: MessageEvent<Answer>) => ("reply" in data ? resolve(data.reply) : reject(data.fault));
    worker.onerror = (event) => {
      event.preventDefault();
      reject("it crashed the interpreter");
    };
    worker.postMessage(message);
  }).finally(() => clearTimeout(watchdog));
}

/** Whether a request is an earlier one with more answers to its reads and rolls, which come last in its JSON. */
function continues(request: string, earlier: string): boolean {
  const call = (text: string): string => text.replace(/(,"given":.*)?}$/, "");
  return request.length > earlier.length && call(request) === call(earlier);
}

/** Gets the compiled script engine, or null if it cannot be had now. */
export type EngineSource = () => Promise<WebAssembly.Module | null>;

/** The script worker of a site, given its root. Nothing is loaded until the first call. */
export class Sandbox {
  private worker?: Promise<Worker | null>;
  private lastRequest = "";
  private patience = PATIENCE;

  constructor(
    private root: string,
    private engine: EngineSource,
  ) {}

  /** Starts the worker ahead of need. */
  warm(): void {
    void this.started();
  }

  /**
   * Answers a request, or rejects with what the script did wrong. It resolves to null if the engine could not be
   * loaded. Make one call at a time.
   */
  async evaluate(request: string): Promise<string | null> {
    const worker = await this.started();
    if (!worker) return null;
    if (!continues(request, this.lastRequest)) this.patience = PATIENCE;
    this.lastRequest = request;
    const began = performance.now();
    try {
      const reply = await exchange(worker, request, this.patience);
      this.patience -= performance.now() - began;
      return reply;
    } catch (reason) {
      // After any fault, Go's state in the worker cannot be trusted.
      worker.terminate();
      this.worker = undefined;
      this.lastRequest = "";
      this.warm();
      throw reason;
    }
  }

  private async started(): Promise<Worker | null> {
    this.worker ??= this.start();
    const worker = await this.worker;
    if (!worker) this.worker = undefined; // the next call tries again
    return worker;
  }

  private async start(): Promise<Worker | null> {
    const engine = await this.engine();
    if (!engine) return null;
    const worker = new Worker(new URL(ASSETS["script.worker.js"], this.root));
    try {
      await exchange(worker, engine, STARTING);
      return worker;
    } catch {
      worker.terminate();
      return null;
    }
  }
}
