package boards_test

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"hackdeck/app/boards"
	"hackdeck/engine/systems"
)

func TestEverySystemHasABoard(t *testing.T) {
	for _, sys := range systems.All {
		if board := boards.All[sys.ID]; board.New == nil || board.Icon == "" {
			t.Errorf("%s has no board, or no icon", sys.Name)
		}
	}
}

func TestSharedCodeNamesNoSystem(t *testing.T) {
	root := os.DirFS("../..")
	for _, top := range []string{"app", "engine", "content", "wasm"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if name == "app/boards" || name == "engine/systems" {
				return fs.SkipDir
			}
			if name == "content/titles_generated.go" {
				return nil // made from each system's own content
			}
			if strings.HasPrefix(name, "engine/format/migrate") {
				return nil // about the systems of released formats, which a new one does not touch
			}
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(root, name)
			for _, sys := range systems.All {
				if slices.ContainsFunc(words(source), func(word string) bool { return strings.Contains(word, sys.ID) }) {
					t.Errorf("%s names %s", name, sys.Name)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// words is a file's identifiers and literals in lower case. Comments may give examples.
func words(source []byte) (all []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for {
		_, kind, text := s.Scan()
		if kind == token.EOF {
			return all
		}
		all = append(all, strings.ToLower(text))
	}
}
