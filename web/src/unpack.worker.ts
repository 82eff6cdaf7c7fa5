// The worker that unpacks a program. It is sent the compressed bytes, and answers with the module's.

import { ZSTDDecoder } from "zstddec";

declare const self: DedicatedWorkerGlobalScope;

const decoder = new ZSTDDecoder();
const ready = decoder.init();

async function unpack({ data }: MessageEvent<ArrayBuffer>): Promise<void> {
  await ready;
  const { buffer } = decoder.decode(new Uint8Array(data));
  self.postMessage(buffer, [buffer]);
}

// The page hears of an error, but not of a rejected promise.
self.onmessage = (event): Promise<void> => unpack(event).catch((error) => self.reportError(error));
