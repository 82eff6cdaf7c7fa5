// The glue's entry point: it runs the Go program, and offers it the page as the global `hackdeck`.

import "wasm_exec";
import "./dicepad";
import "./map";
import { simulate } from "./bots";
import * as crypto from "./crypto";
import * as device from "./device";
import { listen } from "./events";
import { showFailure } from "./failure";
import { fit } from "./fit";
import { loadFonts } from "./fonts";
import * as route from "./history";
import { watchKeyboard } from "./keyboard";
import * as network from "./network";
import * as offline from "./offline";
import { paint } from "./paint";
import { sweep } from "./picture-store";
import { pictures } from "./pictures";
import { app, attach, begin, detach, end, send } from "./program";
import { Sandbox } from "./sandbox";
import { scriptEngine } from "./script-engine";
import { playCue } from "./sound";
import { storage, watchStorage } from "./storage";
import { applyTheme, watchTheme } from "./theme";
import * as windows from "./windows";

const root = document.documentElement;

// These start while the program is still loading. Events are dropped until it attaches.
listen();
route.watch();
watchKeyboard();
device.watch();
watchTheme();
// From the cache the typefaces are there in time for the first screen. A first visit waits for nothing but the app.
if (navigator.serviceWorker?.controller) loadFonts();

/** What wasm/page/host calls. */
const host = {
  assets: ASSETS,
  storage,
  pictures,
  device,
  route,
  windows,
  network,
  crypto,
  sandbox: new Sandbox(location.href, scriptEngine),
  simulate,
  update: offline.update,
  attach,
  begin,
  end,
  paint(html: string): void {
    applyTheme();
    paint(html);
    fit();
    playCue();
    end();
    if (root.hasAttribute("data-ready")) return;
    root.setAttribute("data-ready", "");
    performance.mark("ready");
    watchStorage();
    setTimeout(loadFonts);
    setTimeout(keepOffline); // only now, so that caching does not compete with starting
    setTimeout(sweepPictures, 2000);
  },
};

function keepOffline(): void {
  offline.keep(() => send("device"));
}

async function sweepPictures(): Promise<void> {
  await sweep().catch(() => {}); // where pictures cannot be stored, there are none to remove
  root.setAttribute("data-swept", "");
}

function crash(): void {
  detach();
  device.keepAwake(false);
  root.removeAttribute("data-ready");
  app.removeAttribute("aria-busy");
  keepOffline(); // a version that crashes as it starts must still look for the update that fixes it
  showFailure("crashed", (fragment) => {
    if (fragment) route.replace(fragment);
    offline.update();
  });
}

/** Runs the app until it crashes. */
export async function start(program: WebAssembly.Module, build: string): Promise<void> {
  // A trap or an overflow of the browser's stack unwinds through Go without ending it, and leaves it unusable.
  const onError = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError || /stack size|recursion/i.test(String(error))) crash();
  };
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    Object.assign(globalThis, { hackdeck: { ...host, program, build, memory: instance.exports.mem } });
    await go.run(instance);
  } finally {
    crash();
  }
}

// The glue is a script because Chromium takes longer to start a module from the cache.
Object.assign(globalThis, { startHackdeck: start });
