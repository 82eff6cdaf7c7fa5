package site

import "os"

// copyFonts ships the Latin letters of each typeface, as one file for all weights.
func (b *builder) copyFonts() error {
	for _, name := range []string{"inter", "jetbrains-mono"} {
		pkg := "@fontsource-variable/" + name
		font, err := os.ReadFile(b.path("web/node_modules/" + pkg + "/files/" + name + "-latin-wght-normal.woff2"))
		if err != nil {
			return err
		}
		b.addAsset(name+".woff2", font)
		b.packages = append(b.packages, pkg)
	}
	return nil
}
