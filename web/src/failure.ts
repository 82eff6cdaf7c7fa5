/** Replaces the app with one of the shell's templates, whose buttons call recover with their value. */
export function showFailure(template: string, recover?: (value: string) => void): void {
  const app = document.getElementById("app") as HTMLElement;
  app.replaceChildren((document.getElementById(template) as HTMLTemplateElement).content.cloneNode(true));
  for (const button of app.querySelectorAll("button")) button.onclick = () => recover?.(button.value);
  app.querySelector("button")?.focus();
}
