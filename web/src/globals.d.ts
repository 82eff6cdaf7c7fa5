/** Where the builder put each file, from the site's root: ASSETS["page.bin"], ASSETS["<name>.worker.js"]. */
declare const ASSETS: Record<string, string>;

/** A file of the site, with the hash that its download must have. */
interface SiteFile {
  url: string;
  integrity: string;
}

/** Go's support script, from the toolchain that compiled the programs. Importing it defines Go. */
declare module "wasm_exec";

declare class Go {
  argv: string[];
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  /** Resolves when the program exits, as it does after a panic. */
  run(instance: WebAssembly.Instance): Promise<void>;
}
