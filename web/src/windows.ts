// The app's other windows in this browser.

import { address } from "./device";
import { send } from "./program";

/** Sites on a static host share an origin, so the channel is named after this one's address. */
const channel = new BroadcastChannel(`hackdeck:${address()}`);
channel.onmessage = ({ data }: MessageEvent<string>): void => send("broadcast", -1, data);

export function broadcast(message: string): void {
  channel.postMessage(message);
}

/** Opens a window, or brings forward the one that is already at that fragment. It reports false if that was blocked. */
export function open(fragment: string): boolean {
  const opened = window.open(address() + fragment, `hackdeck${fragment}`, "popup,width=1280,height=720");
  opened?.focus();
  return opened !== null;
}

export function toggleFullScreen(): void {
  // An iPhone has no full screen, and a frame may not be allowed it.
  const toggled = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  toggled?.catch(() => {});
}
