// What the page and the relay worker say to each other.

export type ToWorker =
  | { kind: "dial"; relays: string[]; topics: string[] }
  | { kind: "publish"; topic: string; packet: Uint8Array }
  | { kind: "wake" }
  | { kind: "hang-up" };

export type FromWorker =
  | { kind: "packet"; topic: string; packet: Uint8Array }
  /** A relay is ready to carry messages: for the first time, or again. */
  | { kind: "connected" }
  /** Every relay has been tried, and none is connected. */
  | { kind: "down" }
  | { kind: "tick" };
