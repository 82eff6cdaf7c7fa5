// What a live table needs of the browser: the relays, and a lock that only one tab can hold.

import type { FromWorker, ToWorker } from "./relay-messages";

/** The site's default relays, separated by spaces. */
declare const RELAYS: string;
export const defaultRelays = RELAYS;

export interface Connection {
  publish(topic: string, packet: Uint8Array): void;
  hangUp(): void;
}

/** Connects to every relay, and keeps reconnecting. */
export function dial(relays: string, topics: string, hear: (message: FromWorker) => void): Connection {
  let worker: Worker;
  const ended = new AbortController();
  const post = (message: ToWorker): void => worker.postMessage(message);
  const start = (): void => {
    if (ended.signal.aborted) return;
    worker = new Worker(ASSETS["relay.worker.js"]);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (!ended.signal.aborted) hear(data);
    };
    worker.onerror = (): void => {
      // Most likely there was no connection to fetch it over.
      worker.terminate();
      if (!ended.signal.aborted) hear({ kind: "down" });
      setTimeout(start, 2000);
    };
    post({ kind: "dial", relays: relays.split(" "), topics: topics.split(" ") });
  };
  start();

  const wake = (): void => {
    if (!document.hidden) post({ kind: "wake" });
  };
  const { signal } = ended;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", () => post({ kind: "wake" }), { signal });
  (navigator as { connection?: EventTarget }).connection?.addEventListener("change", wake, { signal });

  return {
    publish: (topic, packet) => post({ kind: "publish", topic, packet }),
    hangUp(): void {
      ended.abort();
      post({ kind: "hang-up" });
    },
  };
}

/** How long to wait for the lock, in milliseconds: a page that is reloading still holds it for a moment. */
const LOCK_WAIT = 1000;

/** Takes the host's lock, and resolves to the function that gives it up. It rejects if another tab keeps it. */
export function lock(steal: boolean, lost: () => void): Promise<() => void> {
  return new Promise((granted, refused) => {
    let held = false;
    const options = steal ? { steal } : { signal: AbortSignal.timeout(LOCK_WAIT) };
    const hold = (): Promise<void> =>
      new Promise((release) => {
        held = true;
        granted(() => release());
      });
    navigator.locks
      .request(`hackdeck:host:${location.pathname}`, options, hold)
      .catch((error) => (held ? lost() : refused(error)));
  });
}
