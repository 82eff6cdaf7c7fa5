// Short sounds and vibration. While they are switched on, the log names those of the latest action in data-cue.

import * as route from "./history";
import { app } from "./program";

interface Cue {
  wave: OscillatorType;
  /** In hertz, one after another. */
  notes: number[];
  /** Of each note, in seconds. */
  length: number;
  /** Milliseconds on and off. */
  buzz: number[];
}

const CUES: Record<string, Cue> = {
  dice: { wave: "triangle", notes: [1300, 900, 1500, 700], length: 0.045, buzz: [15] },
  good: { wave: "sine", notes: [660, 990], length: 0.11, buzz: [25] },
  bad: { wave: "triangle", notes: [311, 220], length: 0.14, buzz: [70] },
  loud: { wave: "sawtooth", notes: [620, 440, 620, 440], length: 0.13, buzz: [120, 60, 120] },
  won: { wave: "sine", notes: [523, 659, 784, 1047], length: 0.12, buzz: [30, 50, 30, 50, 90] },
};

const VOLUME = 0.12;

let audio: AudioContext | undefined;

function wake(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function play(cues: Cue[]): void {
  const context = wake();
  let time = context.currentTime;
  for (const { wave, notes, length } of cues) {
    for (const frequency of notes) {
      const [tone, level] = [new OscillatorNode(context, { type: wave, frequency }), new GainNode(context)];
      level.gain.setValueAtTime(VOLUME, time).exponentialRampToValueAtTime(VOLUME / 50, time + length);
      tone.connect(level).connect(context.destination);
      tone.start(time);
      time += length;
      tone.stop(time);
    }
  }
  navigator.vibrate?.(cues.at(-1)?.buzz ?? []); // Safari and Firefox have none
}

let last = { table: "", entries: 0, danger: 0 };

/** Plays what has happened since the last paint. Only a journal that has grown is news: not a load, nor an undo. */
export function playCue(): void {
  const log = app.querySelector<HTMLElement>("[role=log]");
  const before = last;
  last = {
    table: log ? route.fragment() + document.title : "",
    entries: Number(log?.dataset.entries),
    danger: Number(log?.closest<HTMLElement>("[data-danger]")?.dataset.danger),
  };
  const cue = log?.dataset.cue;
  if (cue === undefined || last.table !== before.table || last.entries <= before.entries || !audio) return;
  const [dice, outcome] = cue.startsWith("dice") ? cue.split(" ") : ["", cue];
  const alarm = last.danger > before.danger && outcome !== "won";
  play([dice, alarm ? "loud" : outcome].flatMap((name) => CUES[name ?? ""] ?? []));
}

// A browser lets sound start only during a tap, and a live table's news comes between taps.
addEventListener(
  "click",
  (event) => {
    if (app.querySelector("[data-cue]") || (event.target as Element).closest("[data-sound-switch]")) wake();
  },
  { capture: true },
);
