package share

import (
	"errors"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// fileName is a name in any script that every file system takes, without its extension.
func fileName(name, kind string) string {
	letters := []rune(strings.ToLower(name))
	words := strings.FieldsFunc(string(letters[:min(len(letters), 50)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(append(words, kind), "-")
}

// JSON hands the user a document as a file, with its pictures. If the file was not saved, it tells them so and returns false.
func JSON(env *shell.Env, name, kind string, document []byte) bool {
	return download(env, fileName(name, kind), document, format.PicturesIn(document))
}

func download(env *shell.Env, name string, document []byte, pictures []string) bool {
	file, leftOut := format.AttachPictures(document, pictures, env.Browser.Pictures().Get)
	if leftOut > 0 {
		env.Show("Some pictures are left out", func() g.Node {
			return kit.Alert("A file holds at most 100 MB, so this one lacks " + rule.Count(leftOut, "picture", "pictures") +
				". To keep them all, export their scenarios one by one.")
		})
	}
	return !env.Failed(env.Browser.Download(name+".json", "application/json", string(file)))
}

// Export hands the user an item as a file, whether or not this release can read it.
func Export(env *shell.Env, kind, id, name string) {
	if document, err := env.Store.Export(kind, id); !env.Failed(err) {
		JSON(env, name, kind, document)
	}
}

// Unreadable is the page for an item that cannot be opened. What is stored stays as it is.
func Unreadable(env *shell.Env, kind, id string, cause error) kit.Screen {
	return kit.ViewFunc(func() g.Node {
		return kit.Page(kit.Top("#/", "This "+kind+" cannot be opened", ""),
			kit.Alert(kit.Sentence(cause.Error())),
			g.If(!errors.Is(cause, save.ErrMissing), g.Group{
				kit.Note("It has been left exactly as it was, and nothing else is affected. Backups include it."),
				kit.Button("Export it", func() { Export(env, kind, id, id) }),
			}),
			kit.LinkTile("Go to the library", "", "#/library"),
		)
	})
}
