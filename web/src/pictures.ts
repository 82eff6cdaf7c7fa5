// Shows the pictures that kit.Pictures names, and is kit.PictureStore for the program.

import { fit } from "./fit";
import { redraw } from "./photo";
import * as store from "./picture-store";
import { app } from "./program";

/** The address of each picture that has been looked up, or "" if it was not there. */
const addresses = new Map<string, string>();

/** A picture is only ever labelled as one of these, neither of which can hold a script. */
function mediaType(bytes: ArrayBuffer): string | undefined {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4)));
  if (start === "\x89PNG") return "image/png";
  return start.startsWith("\xff\xd8\xff") ? "image/jpeg" : undefined;
}

async function lookUp(name: string): Promise<void> {
  const bytes = await store.get(name).catch(() => undefined);
  const before = addresses.get(name);
  if (before || (before === "" && !bytes)) return;
  addresses.set(name, bytes ? URL.createObjectURL(new Blob([bytes], { type: mediaType(bytes) })) : "");
  showPictures(app);
}

/** Fills in the pictures in some HTML. A paint does this before it morphs, so that none flickers. */
export function showPictures(root: Element): void {
  for (const figure of root.querySelectorAll<HTMLElement>("[data-picture]")) {
    const name = figure.dataset.picture as string;
    const address = addresses.get(name);
    const image = figure.querySelector("img") as HTMLImageElement;
    figure.toggleAttribute("data-missing", address === "");
    if (!address)
      void lookUp(name); // again if it was missing: another tab may have brought it
    else if (image.src !== address) image.src = address;
  }
}

app.addEventListener("load", fit, true); // a picture has no height until then

async function keep(name: string, bytes: ArrayBuffer): Promise<void> {
  await store.put(name, bytes).catch(() => {
    throw new Error("this browser has no room for it, or does not let Hackdeck store pictures");
  });
  if (addresses.has(name)) await lookUp(name);
}

/** What wasm/page/host calls. */
export const pictures = {
  /** Stores a picture made from a user's file, and returns its name. */
  async take(file: File): Promise<string> {
    const bytes = await redraw(file);
    const name = await store.hash(bytes);
    await keep(name, bytes);
    return name;
  },

  async get(name: string): Promise<Uint8Array | null> {
    const bytes = await store.get(name);
    return bytes ? new Uint8Array(bytes) : null;
  },

  async put(name: string, { buffer }: Uint8Array<ArrayBuffer>): Promise<void> {
    if (!mediaType(buffer)) throw new Error("it is not a JPEG or a PNG");
    if (name !== (await store.hash(buffer))) throw new Error("it is damaged");
    await keep(name, buffer);
  },
};
