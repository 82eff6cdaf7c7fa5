package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/samber/lo"
)

type browser struct {
	name    string
	engine  api.EngineName
	version string
}

// browsers are the oldest supported: the first with the color-mix(), :has() and nested workers that the app uses.
// web/src/failure.ts tells them from older ones.
var browsers = []browser{
	{"Chrome", api.EngineChrome, "111"},
	{"Firefox", api.EngineFirefox, "121"},
	{"Safari", api.EngineSafari, "16.4"},
	{"iOS", api.EngineIOS, "16.4"},
}

// browsersInWords is "Chrome 111, Firefox 121" and so on.
func browsersInWords() string {
	names := lo.Map(browsers, func(b browser, _ int) string { return b.name + " " + b.version })
	return strings.Join(lo.DropRight(names, 1), ", ") + " or " + lo.LastOrEmpty(names)
}

// InstallPackages installs the npm packages, unless those of the present lock file are already there.
func InstallPackages() error {
	root, err := Root()
	if err != nil {
		return err
	}
	web := filepath.Join(root, "web")
	lock, err := os.ReadFile(filepath.Join(web, "package-lock.json"))
	if err != nil {
		return err
	}
	stamp := filepath.Join(web, "node_modules", ".installed-lock")
	if installed, _ := os.ReadFile(stamp); bytes.Equal(installed, lock) {
		return nil
	}
	npm := exec.Command("npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline")
	npm.Dir = web
	if _, err := output(npm); err != nil {
		return err
	}
	return os.WriteFile(stamp, lock, 0o644)
}

// bundleWorkers makes each web/src/<name>.worker.ts a script, ASSETS["<name>.worker.js"].
func (b *builder) bundleWorkers() error {
	for _, name := range []string{"unpack", "script", "bots", "relay"} { // each may start those before it
		code, err := b.bundleScript("web/src/"+name+".worker.ts", nil)
		if err != nil {
			return err
		}
		b.addAsset(name+".worker.js", code)
	}
	return nil
}

func (b *builder) bundlePage() error {
	relays, err := defaultRelays()
	if err != nil {
		return err
	}
	code, err := b.bundleScript("web/src/page.ts", map[string]any{"SCRIPT_ENGINE": b.precached(b.assets["script.bin"]), "RELAYS": relays})
	b.addAsset("page.js", code)
	return err
}

// bundleStyles joins the shared style sheets, and after them those in folders, each in name order.
func (b *builder) bundleStyles() error {
	sheets := b.glob("web/css/*.css")
	err := fs.WalkDir(os.DirFS(b.root), "web", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "web" && !strings.HasPrefix(name, "web/css"):
			return fs.SkipDir
		case path.Ext(name) == ".css" && !slices.Contains(sheets, name):
			sheets = append(sheets, name)
		}
		return nil
	})
	if err != nil {
		return err
	}
	css, err := b.bundleCSS(sheets...)
	b.addAsset("app.css", lower(css))
	return err
}

func (b *builder) bundleCSS(sheets ...string) ([]byte, error) {
	imports := lo.Map(sheets, func(sheet string, _ int) string { return fmt.Sprintf("@import %q;", "./"+sheet) })
	return b.esbuild(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: strings.Join(imports, "\n"), ResolveDir: b.root, Loader: api.LoaderCSS},
		Loader: map[string]api.Loader{".svg": api.LoaderDataURL},
	})
}

// bundleScript bundles a TypeScript entry point, which sees ASSETS and the given constants.
func (b *builder) bundleScript(source string, constants map[string]any) ([]byte, error) {
	goRoot, err := b.goForWasm("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	constants = lo.Assign(constants, map[string]any{"process.env.NODE_ENV": "production", "ASSETS": b.assets})
	return b.esbuild(api.BuildOptions{
		EntryPoints: []string{"./" + source},
		Format:      api.FormatIIFE,
		Define:      lo.MapValues(constants, func(value any, _ string) string { return literal(value) }),
		Target:      lo.Ternary(source == loader, api.ES2017, api.ESNext), // it must run in an old browser, to say that it is too old
		Alias:       map[string]string{"wasm_exec": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")},
	})
}

func literal(value any) string {
	text, _ := json.Marshal(value) // the builder's constants are plain data
	return string(text)
}

var npmPackage = regexp.MustCompile(`node_modules/((?:@[^/"]+/)?[^/"]+)/`)

func (b *builder) esbuild(options api.BuildOptions) ([]byte, error) {
	options.AbsWorkingDir = b.root
	options.Bundle, options.Metafile = true, true
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.Engines = lo.Map(browsers, func(b browser, _ int) api.Engine { return api.Engine{Name: b.engine, Version: b.version} })
	options.LegalComments = api.LegalCommentsNone // licences.txt has them in full

	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	matches := npmPackage.FindAllStringSubmatch(result.Metafile, -1)
	b.packages = lo.Union(b.packages, lo.Map(matches, func(match []string, _ int) string { return match[1] }))
	return result.OutputFiles[0].Contents, nil
}
