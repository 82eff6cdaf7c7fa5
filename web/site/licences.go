package site

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// goLicence is kept here because packaged toolchains do not all leave it in GOROOT.
//
//go:embed go-licence.txt
var goLicence string

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)`)

// listLicences writes licences.txt for the code that ships: Go, the programs' modules and the bundled packages.
func (b *builder) listLicences() error {
	dirs, err := b.shippedModules()
	if err != nil {
		return err
	}
	// The service worker lists this file, so it is built later. Bundle it once now, to learn which packages it uses.
	if _, err := b.bundleScript(serviceWorker, nil); err != nil {
		return err
	}
	for _, name := range b.packages {
		if err := b.addPackage(dirs, name); err != nil {
			return err
		}
	}

	var list bytes.Buffer
	section := func(name, licence string) {
		fmt.Fprintf(&list, "%s\n%s\n\n%s\n\n\n", name, strings.Repeat("=", len(name)), strings.TrimSpace(licence))
	}
	section("Go", goLicence)
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		licence, err := readLicences(dirs[name])
		if err != nil {
			return err
		}
		section(name, licence)
	}
	b.files["licences.txt"] = list.Bytes()
	return nil
}

// addPackage notes the directory of an npm package and of all that it depends on, since one that comes ready bundled
// shows esbuild nothing of what is inside it.
func (b *builder) addPackage(dirs map[string]string, name string) error {
	if dirs[name] != "" || strings.HasPrefix(name, "@types/") {
		return nil
	}
	dirs[name] = b.path("web/node_modules/" + name)
	var manifest struct{ Dependencies map[string]string }
	text, err := os.ReadFile(filepath.Join(dirs[name], "package.json"))
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	for dependency := range manifest.Dependencies {
		err = cmp.Or(err, b.addPackage(dirs, dependency))
	}
	return err
}

// shippedModules finds the directory of each module that the programs import.
func (b *builder) shippedModules() (map[string]string, error) {
	const moduleAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	packages := lo.Map(b.programs(), func(p program, _ int) string { return p.pkg })
	listing, err := b.goForWasm(append([]string{"list", "-deps", "-f", moduleAndDir}, packages...)...)
	return lo.FilterSliceToMap(strings.Split(listing, "\n"), func(line string) (module, dir string, ok bool) {
		return strings.Cut(line, " ")
	}), err
}

func readLicences(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		texts = append(texts, string(text))
	}
	if texts == nil {
		return "", fmt.Errorf("%s would ship without a licence", dir)
	}
	return strings.Join(texts, "\n"), nil
}
