package script

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/samber/lo"
)

// parse reads a script as people paste it: from a chat, a word processor or a module. One that is valid as it stands
// is never changed. Repairs keep every line in its place, so that an error's line is the one in the editor.
func parse(source string) (*ast.Program, error) {
	source = unwrap(source)
	tree, err := parseExactly(source)
	if err != nil {
		source = pieces.ReplaceAllStringFunc(source, repair)
		tree, err = parseExactly(source)
	}
	var syntax parser.ErrorList
	if errors.As(err, &syntax) {
		line := syntax[0].File.Position(syntax[0].Offset).Line
		return nil, &mistake{line, syntaxCause(lo.NthOrEmpty(strings.Split(source, "\n"), line-1), syntax[0].Message)}
	}
	return tree, err
}

func parseExactly(source string) (*ast.Program, error) {
	// A source map comment would have the parser read a file.
	return parser.ParseFile(nil, fileName, source, 0, parser.WithDisableSourceMaps)
}

var (
	fence        = regexp.MustCompile("(?mi)^[ \t\u00a0\ufeff]*(?:```+|~~~+|</?script\\b[^>\n]*>)[ \t]*\\w*[ \t\r]*$")
	inlineCode   = regexp.MustCompile("(?s)^[\\s\ufeff]*(?:`+(?:javascript\\b|js\\b)?|<script>)(.*?)(?:`+|</script>)\\s*$")
	blockComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

// unwrap keeps only what is between Markdown's fences or HTML's script tags, if there are any. It cannot wait for a
// syntax error, because backticks around code make a valid template.
func unwrap(source string) string {
	if fence.MatchString(blockComment.ReplaceAllString(source, "")) {
		parts := fence.Split(source, -1)
		if len(parts) > 2 { // with a single fence there is no telling which side is the code
			parts = lo.Map(parts, func(part string, i int) string { return lo.Ternary(i%2 == 1, part, lineBreaks(part)) })
		}
		return strings.Join(parts, "")
	}
	if at := inlineCode.FindStringSubmatchIndex(source); at != nil {
		return lineBreaks(source[:at[2]]) + source[at[2]:at[3]]
	}
	return source
}

func lineBreaks(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

// What repair looks for. The first matches comments and sound strings whole, so that nothing inside them is touched.
const (
	sound        = `//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`(?s:\\\\.|[^`\\\\])*`"
	curlyDouble  = `["“”„«](?:\\.|[^"“”»\\\n])*["“”»]`
	curlySingle  = `['‘’](?:\\.|’\pL|[^'‘’\\\n])*['‘’]`
	exportList   = `\bexport\s*\{[^}]*\}`
	exportPrefix = `\bexport\s+(?:default\s+)?(?:function\s+\w|const\b|let\b|var\b|class\b)`
	exportValue  = `\bexport\s+default\b`
	typography   = `[−–…\x{00ad}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2060}\x{2066}-\x{2069}]`
)

var (
	pieces      = regexp.MustCompile(strings.Join([]string{sound, curlyDouble, curlySingle, exportList, exportPrefix, exportValue, typography}, "|"))
	exportWords = regexp.MustCompile(`^export\s+(?:default\b)?`)
	exportAlias = regexp.MustCompile(`(\w+)\s+as\s+(\w+)`)
	plainSigns  = map[string]string{"−": "-", "–": "-", "…": "..."} // the rest of typography is invisible, and goes
)

// repair is the plain JavaScript for one of the pieces.
func repair(piece string) string {
	runes := []rune(piece)
	between := func(quote string) string { return quote + string(runes[1:len(runes)-1]) + quote }
	switch {
	case strings.ContainsRune(`"“”„«`, runes[0]):
		return between(`"`)
	case strings.ContainsRune(`'‘’`, runes[0]):
		return between(`'`)
	case len(runes) == 1:
		return plainSigns[piece]
	case runes[0] != 'e':
		return piece
	case strings.HasSuffix(piece, "}"):
		return ";module.exports = " + exportAlias.ReplaceAllString(strings.TrimPrefix(piece, "export"), "$2: $1")
	}
	words := exportWords.FindString(piece)
	if words == piece {
		return lineBreaks(words) + ";module.exports ="
	}
	return lineBreaks(words) + piece[len(words):]
}

type cause struct {
	sign *regexp.Regexp
	why  string
}

// causes are what a line that cannot be repaired may show, where the parser's own words would not help.
var causes = []cause{
	{regexp.MustCompile(`^\s*import\b`), "a program cannot import anything"},
	{regexp.MustCompile(`^\s*export\b`), "a program needs no “export”"},
	{regexp.MustCompile(`&(?:amp|lt|gt|quot|#\d+);`), "it has HTML’s codes, such as &gt; or &quot;, in place of the signs themselves"},
	{regexp.MustCompile(`\(\s*\w+\s*:\s*\w+`), "it has TypeScript’s types, and a program is plain JavaScript"},
	{regexp.MustCompile("```"), "it has a Markdown fence, ```, on a line with code"},
}

var soundPieces = regexp.MustCompile(sound)

func syntaxCause(line, message string) string {
	code := soundPieces.ReplaceAllString(line, "")
	if c, ok := lo.Find(causes, func(c cause) bool { return c.sign.MatchString(code) }); ok {
		return "SyntaxError: " + c.why
	}
	if strings.Contains(message, "ILLEGAL") {
		if strings.ContainsAny(line, "“”‘’") {
			return `SyntaxError: it has curly quotes where JavaScript needs straight ones, such as "`
		}
		if strings.ContainsAny(code, "\"'`") {
			return "SyntaxError: a quote is opened and not closed"
		}
		if sign, ok := lo.Find([]rune(code), func(r rune) bool { return r > '~' }); ok {
			return fmt.Sprintf("SyntaxError: JavaScript has no sign “%c” (%U)", sign, sign)
		}
	}
	return "SyntaxError: " + message
}
