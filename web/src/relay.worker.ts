// Keeps a connection to each relay. In a worker, the library loads only when a table goes live, a flood costs the page
// nothing, and timers keep their pace while the tab is hidden.

import mqtt, { type MqttClient } from "mqtt";
import type { FromWorker, ToWorker } from "./relay-messages";

/** live.TickEvery and live.MaxPacket. */
const TICK = 500;
const MAX_PACKET = 256 << 10;

/** The most that one topic passes to the page in a second. The page holds a link to less, once it can read it. */
const FLOOD = { packets: 100, bytes: 4 * MAX_PACKET };

/** In milliseconds: how long a relay may say nothing before it is asked, and then how long it has to answer. */
const PATIENCE = { quiet: 2500, answer: 3000, afterWaking: 1200, connect: 4000 };

function tell(message: FromWorker): void {
  postMessage(message);
}

/** The nonces of the latest packets. Each relay carries a copy, and only the first counts. */
const seen = new Set<string>();
const thisSecond = new Map<string, { packets: number; bytes: number }>();

function receive(topic: string, packet: Uint8Array): void {
  // The end of a packet is its authentication tag, so a damaged copy is unlikely to shut out the true one.
  const name = `${packet.subarray(0, 12)} ${packet.length} ${packet.subarray(-16)}`;
  const used = thisSecond.get(topic) ?? { packets: 0, bytes: 0 };
  if (seen.has(name) || packet.length > MAX_PACKET || used.packets >= FLOOD.packets || used.bytes >= FLOOD.bytes)
    return;

  thisSecond.set(topic, { packets: used.packets + 1, bytes: used.bytes + packet.length });
  seen.add(name);
  if (seen.size > 1000) seen.delete(seen.values().next().value as string);
  tell({ kind: "packet", topic, packet: new Uint8Array(packet) });
}

class Relay {
  ready = false;
  failures = 0;
  private client?: MqttClient;
  private heard = 0;
  /** When to give up on the connection, or to make the next. */
  private deadline = 0;

  constructor(
    private readonly address: string,
    private readonly topics: string[],
  ) {}

  connect(): void {
    const client = mqtt.connect(this.address, {
      protocolVersion: 4,
      clientId: crypto.randomUUID().replaceAll("-", "").slice(0, 23),
      reconnectPeriod: 0,
      queueQoSZero: false,
      timerVariant: "native",
    });
    this.client = client;
    this.deadline = Date.now() + PATIENCE.connect * Math.min(1 + this.failures, 3);
    const current = (): boolean => this.client === client;
    client.on("connect", () => this.probe(PATIENCE.answer, true));
    client.on("message", (topic, packet) => {
      this.heard = Date.now();
      if (current()) receive(topic, packet);
    });
    client.on("close", () => current() && this.drop());
    client.on("error", () => current() && this.drop());
  }

  /** Subscribes, which also shows whether the connection still works: after a change of network it dies silently. */
  private probe(patience: number, announce: boolean): void {
    const client = this.client;
    this.deadline = Date.now() + patience;
    client?.subscribe(
      Object.assign(Object.fromEntries(this.topics.map((t) => [t, { qos: 0 as const }])), { resubscribe: true }),
      (error) => {
        if (this.client !== client) return;
        if (error) return this.drop();
        this.heard = Date.now();
        this.deadline = Number.POSITIVE_INFINITY;
        this.failures = 0;
        this.ready = true;
        if (announce) tell({ kind: "connected" });
      },
    );
  }

  private drop(): void {
    const client = this.client;
    this.client = undefined;
    client?.end(true);
    this.failures++;
    this.ready = false;
    const others = relays.some((relay) => relay.ready);
    if (!others && relays.every((relay) => relay.failures > 0)) tell({ kind: "down" });
    // While nothing else works, trying again soon is what brings a player back.
    this.deadline = Date.now() + Math.min(this.failures * (others ? 1000 : 50), others ? 20_000 : 1000);
  }

  tick(now: number): void {
    const alone = !relays.some((relay) => relay.ready);
    if (!this.client && (now >= this.deadline || (alone && this.deadline > now + 1000))) this.connect();
    else if (this.client && now >= this.deadline) this.drop();
    else if (this.deadline === Number.POSITIVE_INFINITY && now - this.heard > PATIENCE.quiet) {
      this.probe(PATIENCE.answer, false);
    }
  }

  /** The device has woken or changed network, so neither a wait nor a connection can be trusted. */
  wake(): void {
    if (this.ready) {
      this.probe(PATIENCE.afterWaking, true);
      return;
    }
    const stale = this.client;
    this.connect();
    stale?.end(true);
  }

  publish(topic: string, packet: Uint8Array): void {
    if (this.ready) this.client?.publish(topic, packet as never); // its types want a Buffer, and it takes any bytes
  }

  async hangUp(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.endAsync();
  }
}

let relays: Relay[] = [];

function dial(addresses: string[], topics: string[]): void {
  relays = addresses.map((address) => new Relay(address, topics));
  for (const relay of relays) relay.connect();
  setInterval(() => thisSecond.clear(), 1000);
  setInterval(() => tell({ kind: "tick" }), TICK);
  setInterval(() => {
    for (const relay of relays) relay.tick(Date.now());
  }, 200);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data.kind === "dial") dial(data.relays, data.topics);
  if (data.kind === "publish") for (const relay of relays) relay.publish(data.topic, data.packet);
  if (data.kind === "wake") for (const relay of relays) relay.wake();
  if (data.kind === "hang-up") {
    // The last messages are still sent, but a relay that does not answer is not waited for.
    void Promise.all(relays.splice(0).map((relay) => relay.hangUp())).finally(close);
    setTimeout(close, PATIENCE.answer);
  }
};
