// The two typefaces. Until they arrive, text is set in the device's own.

const FILES = { Inter: "inter.woff2", "JetBrains Mono": "jetbrains-mono.woff2" };

export function loadFonts(): void {
  if (document.fonts.size > 0) return;
  for (const [family, file] of Object.entries(FILES)) {
    const font = new FontFace(family, `url(${ASSETS[file]})`, { weight: "100 900", display: "swap" });
    document.fonts.add(font);
    font.load().catch(() => {}); // the device's own will do
  }
}
