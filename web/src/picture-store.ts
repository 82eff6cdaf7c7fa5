// Users' pictures, in IndexedDB under the SHA-256 of their bytes.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { storage } from "./storage";

interface Schema extends DBSchema {
  /** Bytes, because Safari's private windows cannot store a Blob. */
  pictures: { key: string; value: ArrayBuffer };
  /** When each picture that nothing names was first found so. */
  unused: { key: string; value: number };
}

/** How long an unused picture is kept: an open editor or a live table may name it without having stored that. */
const GRACE = 7 * 24 * 60 * 60 * 1000;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("hackdeck", 1, {
    upgrade(db): void {
      db.createObjectStore("pictures");
      db.createObjectStore("unused");
    },
    terminated(): void {
      opened = undefined;
    },
  });
  return opened;
}

export async function hash(bytes: ArrayBuffer): Promise<string> {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function get(name: string): Promise<ArrayBuffer | undefined> {
  return (await database()).get("pictures", name);
}

export async function put(name: string, bytes: ArrayBuffer): Promise<void> {
  const change = (await database()).transaction(["pictures", "unused"], "readwrite");
  await Promise.all([
    change.objectStore("pictures").put(bytes, name),
    change.objectStore("unused").delete(name),
    change.done,
  ]);
}

/** Removes the pictures that nothing in local storage has named for a week. Recently deleted is there too. */
export async function sweep(): Promise<void> {
  const change = (await database()).transaction(["pictures", "unused"], "readwrite");
  const [pictures, unused] = [change.objectStore("pictures"), change.objectStore("unused")];
  const names = await pictures.getAllKeys();
  if (names.length === 0) return;
  const keys = storage.keys().split("\0");
  const named = new Set(keys.flatMap((key) => storage.get(key)?.match(/\b[0-9a-f]{64}\b/g) ?? []));
  for (const name of names) {
    const since = await unused.get(name);
    if (named.has(name)) await unused.delete(name);
    else if (since === undefined) await unused.put(Date.now(), name);
    else if (Date.now() - since > GRACE) await Promise.all([pictures.delete(name), unused.delete(name)]);
  }
}
