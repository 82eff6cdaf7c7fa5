package site

import "regexp"

var (
	lightDark = regexp.MustCompile(`light-dark\((#\w+), ?(#\w+)\)`)
	altText   = regexp.MustCompile(`(content:"[^"]*") / "[^"]*"`)
)

// themes blanks the colours of the theme that is not in use: a var() gives its fallback only if it is unset.
const themes = `@media screen{:root[data-theme=dark]{--not-light: ;}:root[data-theme=light]{--not-dark: ;}}` +
	`@media print{:root{--not-dark: ;}}`

// lower rewrites the two things in the minified styles that Safari 16 lacks and esbuild leaves alone: light-dark() of
// two hex colours, and generated content with a text for screen readers.
func lower(css []byte) []byte {
	css = lightDark.ReplaceAll(css, []byte(`var(--not-light,$1)var(--not-dark,$2)`))
	css = altText.ReplaceAll(css, []byte(`$1;$0`))
	return append(css, themes...)
}
