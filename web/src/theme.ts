// The theme. The loader sets it before anything is drawn, so this must work in browsers that are too old.

const PAGE_COLOUR = { dark: "#090c12", light: "#f4f6fa" };

const deviceIsLight = matchMedia("(prefers-color-scheme: light)");

/** What app/settings stored: "dark", "light" or "device". Where storage is blocked, even naming it throws. */
function setting(): string | null {
  try {
    return localStorage.getItem("hackdeck:theme");
  } catch {
    return null;
  }
}

/** Gives the page the theme that the setting asks for. */
export function applyTheme(): void {
  const wanted = setting();
  const theme = wanted === "light" || (wanted === "device" && deviceIsLight.matches) ? "light" : "dark";
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", PAGE_COLOUR[theme]);
}

export function watchTheme(): void {
  deviceIsLight.addEventListener("change", applyTheme);
}
