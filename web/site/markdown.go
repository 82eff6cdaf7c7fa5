package site

// bundleMarkdown makes the renderer of users' Markdown a script of its own, which the page loads on first use.
func (b *builder) bundleMarkdown() error {
	code, err := b.bundleScript("web/src/markdown-renderer.ts", nil)
	b.addAsset("markdown.js", code)
	return err
}
