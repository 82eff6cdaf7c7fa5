// The screens for when the app does not run. The loader uses this, so it must work in browsers that are too old.

/** Whether this browser is as new as those in web/site/bundle.go. Each lacked one of these in the version before. */
function isRecent(): boolean {
  return "isWellFormed" in String.prototype && CSS.supports("selector(:has(a))");
}

/**
 * Replaces the app with one of the shell's templates, whose buttons call recover with their value. In a browser that is
 * too old, its age is the likely cause of any failure, so that is shown instead.
 */
export function showFailure(name: string, recover?: (value: string) => void): void {
  const app = document.getElementById("app") as HTMLElement;
  const template = document.getElementById(isRecent() ? name : "too-old") as HTMLTemplateElement;
  app.textContent = "";
  app.append(template.content.cloneNode(true));
  for (const button of app.querySelectorAll("button")) button.onclick = () => recover?.(button.value);
  app.querySelector("button")?.focus();
}
