// Package site builds Hackdeck's static site in memory, and writes, zips or serves it. The same sources and
// toolchain always give the same bytes.
package site

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files is a built site: each file's bytes, by its path from the site's root.
type Files map[string][]byte

// Paths lists the files in order.
func (f Files) Paths() []string { return slices.Sorted(maps.Keys(f)) }

// fingerprint changes when any file does.
func (f Files) fingerprint() string {
	sum := sha256.New()
	for _, name := range f.Paths() {
		fmt.Fprintln(sum, name, len(f[name]))
		sum.Write(f[name])
	}
	return fmt.Sprintf("%.4x", sum.Sum(nil))
}

// Options vary a build. The zero value builds the real site quickly, with its programs less tightly packed.
type Options struct {
	Smallest bool   // packs the programs as a release does
	Page     string // a main package to run in place of ./wasm/page
	Salt     string // renames every asset, as a release that changed them all would
}

type builder struct {
	Options
	root     string
	files    Files
	assets   map[string]string // "page.bin" is at "assets/page-1a2b3c4d5e.bin"; TypeScript sees it as ASSETS
	packages []string          // the npm packages that were bundled
}

// Build builds the site from the module that holds the working directory.
func Build(options Options) (Files, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	options.Page = cmp.Or(options.Page, "./wasm/page")
	b := &builder{options, root, Files{}, map[string]string{}, nil}

	// Each step may name the files of those before it.
	for _, step := range []func() error{
		InstallPackages, b.copyPublic, b.copyPictures, b.copyFonts, b.renderRules, b.compilePrograms, b.bundleWorkers, b.bundleMarkdown,
		b.bundlePage,
		b.bundleStyles, b.listLicences, b.writeShell, b.writeServiceWorker,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.files, nil
}

// Root is the directory of the module that holds the working directory.
func Root() (string, error) {
	goMod, err := output(exec.Command("go", "env", "GOMOD"))
	return filepath.Dir(goMod), err
}

// addAsset names a file after its content, so that hosts may cache it for ever, and so that the files of two
// versions can share a cache while an old page is still open.
func (b *builder) addAsset(name string, content []byte) {
	sum := sha256.New()
	sum.Write(content)
	sum.Write([]byte(b.Salt))
	ext := path.Ext(name)
	b.assets[name] = fmt.Sprintf("assets/%s-%.5x%s", strings.TrimSuffix(name, ext), sum.Sum(nil), ext)
	b.files[b.assets[name]] = content
}

func (b *builder) copyPublic() error {
	public := os.DirFS(b.path("web/public"))
	return fs.WalkDir(public, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		b.files[name], err = fs.ReadFile(public, name)
		return err
	})
}

// copyPictures serves content/<system>/pictures/<file> as pictures/<system>/<file>.
func (b *builder) copyPictures() error {
	for _, name := range b.glob("content/*/pictures/*") {
		picture, err := os.ReadFile(b.path(name))
		if err != nil {
			return err
		}
		b.files[path.Join("pictures", strings.Split(name, "/")[1], path.Base(name))] = picture
	}
	return nil
}

func (b *builder) path(name string) string { return filepath.Join(b.root, filepath.FromSlash(name)) }

// glob lists the sources that match a pattern, in name order, by their paths from the root.
func (b *builder) glob(pattern string) []string {
	names, _ := fs.Glob(os.DirFS(b.root), pattern) // fails only on a malformed pattern
	return names
}

// output runs a command and returns what it printed, or an error that holds its complaint.
func output(cmd *exec.Cmd) (string, error) {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, &complaint)
	}
	return strings.TrimSpace(string(out)), nil
}
