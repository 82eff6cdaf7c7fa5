// Simulation off the main thread. Each job has a worker of its own, so that to cancel it is to end the worker.

/** Starts a job, and returns the way to stop it. An empty report means that the worker has ended. */
export function simulate(program: WebAssembly.Module, job: string, hear: (report: string) => void): () => void {
  const worker = new Worker(new URL(ASSETS["bots.worker.js"], location.href));
  const stop = (): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<string>): void => hear(data);
  worker.onerror = (event): void => {
    event.preventDefault();
    hear("");
  };
  worker.postMessage({ program, root: location.href, job });
  return stop;
}
