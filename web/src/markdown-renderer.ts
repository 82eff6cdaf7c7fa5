// Markdown, as a script of its own that markdown.ts loads on first use. Its text comes from anybody's link or file.

import MarkdownIt from "markdown-it";

// Pictures would load from elsewhere. The other rules would swallow or restyle plain text: an indented line, a line
// that is underlined, and "[name]: words".
const markdown = new MarkdownIt({ html: false }).disable(["image", "code", "lheading", "reference"]);
markdown.validateLink = (url): boolean => /^https?:\/\//i.test(url);

// Paragraphs keep their spaces, so a break must not bring a newline with it.
markdown.renderer.rules.softbreak = (): string => "<br>";
markdown.renderer.rules.hardbreak = markdown.renderer.rules.softbreak;

markdown.core.ruler.push("fit the page", ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    const style = token.attrGet("style");
    if (style) token.attrs = [["align", String(style).replace("text-align:", "")]]; // the CSP blocks style attributes
    if (token.type === "heading_open") token.attrSet("class", token.tag);
    if (token.type.startsWith("heading_")) token.tag = "h2"; // the screen has its own title
    if (token.type === "link_open") token.attrs?.push(["target", "_blank"], ["rel", "noopener noreferrer"]);
  }
});

Object.assign(globalThis, { renderMarkdown: (text: string): string => markdown.render(text) });
