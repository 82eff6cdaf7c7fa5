package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func zipped(t *testing.T) (Files, []byte) {
	t.Helper()
	files, err := Build(Options{})
	if err != nil {
		t.Fatal(err)
	}
	var archive bytes.Buffer
	if err := files.Zip(&archive); err != nil {
		t.Fatal(err)
	}
	return files, archive.Bytes()
}

func TestTheSameSourcesGiveTheSameZip(t *testing.T) {
	files, first := zipped(t)
	if _, second := zipped(t); !bytes.Equal(first, second) {
		t.Error("two builds differ")
	}

	root, _ := Root()
	archive, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := fs.ReadFile(archive, name); !bytes.Equal(got, want) {
			t.Errorf("the zip does not hold %s (%v)", name, err)
		}
	}
	// Compression would hide a path in the programs, so look at them as they were linked.
	for _, linked := range []string{".cache/page.wasm", ".cache/script.wasm"} {
		if files[linked], err = os.ReadFile(filepath.Join(root, linked)); err != nil {
			t.Fatal(err)
		}
	}
	for name, content := range files {
		if bytes.Contains(content, []byte(filepath.Join(root, "w"))) { // as in wasm/ and web/
			t.Errorf("%s depends on where it was built", name)
		}
	}
}

func TestLicencesAreThoseOfWhatShips(t *testing.T) {
	files, err := Build(Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, ships := range map[string]bool{
		"Go": true, "maragu.dev/gomponents": true, "idiomorph": true, "zstddec": true, "workbox-precaching": true,
		"@fontsource-variable/inter": true, "@fontsource-variable/jetbrains-mono": true,
		"github.com/evanw/esbuild": false, "axe-core": false,
	} {
		if listed := bytes.Contains(files["licences.txt"], []byte(name+"\n=")); listed != ships {
			t.Errorf("%s is listed: %v, want %v", name, listed, ships)
		}
	}
}

func TestThePageDoesNotImportLo(t *testing.T) {
	root, _ := Root()
	packages, err := (&builder{root: root}).goForWasm("list", "-deps", "./wasm/page")
	if err != nil || !strings.Contains(packages, "hackdeck/app/table") {
		t.Fatalf("the page imports %q (%v)", packages, err)
	}
	if strings.Contains(packages, "samber/lo") {
		t.Error("the page imports samber/lo, which costs it 210 KB gzipped")
	}
}

func TestRuleFragment(t *testing.T) {
	html := string(ruleFragment([]byte("## Scans {#scan}\n\n[Again](#scan), [home](#/)\n\n| Roll |\n|---:|\n| 3 |\n")))
	for _, want := range []string{
		`<h2 id="rule-scan">Scans</h2>`, `<a href="#rule-scan">`, `<a href="#/">`, `<td align="right">3</td>`,
	} {
		if !strings.Contains(html, want) {
			t.Errorf("no %s in:\n%s", want, html)
		}
	}
}

func TestTheLockFileNamesNoRegistry(t *testing.T) {
	lock, err := os.ReadFile("../package-lock.json")
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(lock, []byte(`"resolved"`)) {
		t.Error("package-lock.json records download addresses, which would tie it to one registry")
	}
}
