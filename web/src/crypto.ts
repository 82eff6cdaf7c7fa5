// live.Crypto, from WebCrypto.

type Bytes = Uint8Array<ArrayBuffer>;

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNATURE = { name: "ECDSA", hash: "SHA-256" };

/** Browsers keep WebCrypto from a page on plain HTTP. */
export const available = !!crypto.subtle;

const bytes = (buffer: ArrayBuffer): Bytes => new Uint8Array(buffer);

export function random(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}

export async function hash(data: Bytes): Promise<Bytes> {
  return bytes(await crypto.subtle.digest("SHA-256", data));
}

function secretKey(key: Bytes): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]);
}

export async function encrypt(key: Bytes, iv: Bytes, plain: Bytes, additionalData: Bytes): Promise<Bytes> {
  return bytes(await crypto.subtle.encrypt({ name: "AES-GCM", iv, additionalData }, await secretKey(key), plain));
}

export async function decrypt(key: Bytes, iv: Bytes, sealed: Bytes, additionalData: Bytes): Promise<Bytes> {
  return bytes(await crypto.subtle.decrypt({ name: "AES-GCM", iv, additionalData }, await secretKey(key), sealed));
}

export async function newKeyPair(): Promise<Bytes[]> {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  return [
    bytes(await crypto.subtle.exportKey("pkcs8", privateKey)),
    bytes(await crypto.subtle.exportKey("raw", publicKey)),
  ];
}

export async function sign(privateKey: Bytes, data: Bytes): Promise<Bytes> {
  const key = await crypto.subtle.importKey("pkcs8", privateKey, CURVE, false, ["sign"]);
  return bytes(await crypto.subtle.sign(SIGNATURE, key, data));
}

export async function verify(publicKey: Bytes, signature: Bytes, data: Bytes): Promise<boolean> {
  const key = await crypto.subtle.importKey("raw", publicKey, CURVE, false, ["verify"]);
  return crypto.subtle.verify(SIGNATURE, key, signature, data);
}
