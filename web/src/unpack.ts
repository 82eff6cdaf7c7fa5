// The programs are shipped compressed with Zstandard, so that they are small on any host: see web/site/pack.go.

/**
 * Unpacks a program and compiles it. The work is done in a worker, which starts while the bytes are still on their way,
 * and whose memory is freed afterwards.
 */
export async function compilePacked(packed: Promise<ArrayBuffer>): Promise<WebAssembly.Module> {
  const worker = new Worker(ASSETS["unpack.worker.js"]);
  try {
    const program = await new Promise<ArrayBuffer>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => resolve(data);
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(event);
      };
      packed.then((bytes) => worker.postMessage(bytes, [bytes]), reject);
    });
    return await WebAssembly.compile(program);
  } finally {
    worker.terminate();
  }
}
