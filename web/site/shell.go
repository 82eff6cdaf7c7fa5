package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"text/template"

	"github.com/samber/lo"
)

const (
	loader        = "web/src/loader.ts"
	serviceWorker = "web/src/sw.ts"
)

// writeShell writes index.html. Its style and loader are inline, so that one small file is a whole first screen,
// and can offer another try if any later download fails.
func (b *builder) writeShell() error {
	style, err := b.bundleCSS("web/shell/boot.css")
	if err != nil {
		return err
	}
	script, err := b.bundleScript(loader, map[string]any{
		"BUILD":     b.files.fingerprint(),
		"PAGE_SIZE": len(b.files[b.assets["page.bin"]]),
	})
	if err != nil {
		return err
	}
	shell, err := template.New("index.html").Funcs(template.FuncMap{"integrity": integrity}).
		ParseFiles(b.path("web/shell/index.html"))
	if err != nil {
		return err
	}
	var page bytes.Buffer
	err = shell.Execute(&page, map[string]any{
		"Style": style, "Loader": script, "Browsers": browsersInWords(),
	})
	b.files["index.html"] = page.Bytes()
	return err
}

// precached is an entry of Workbox's list.
type precached struct {
	URL       string  `json:"url"`
	Revision  *string `json:"revision"` // null where the name already tells versions apart
	Integrity string  `json:"integrity"`
}

func (b *builder) precached(name string) precached {
	entry := precached{URL: name, Integrity: integrity(b.files[name])}
	if !strings.HasPrefix(name, "assets/") {
		entry.Revision = &entry.Integrity
	}
	return entry
}

// writeServiceWorker lists every file with its hash, so that a cut-off or stale download fails the whole update.
func (b *builder) writeServiceWorker() error {
	list := lo.Map(b.files.Paths(), func(name string, _ int) precached { return b.precached(name) })
	code, err := b.bundleScript(serviceWorker, map[string]any{"PRECACHE": list})
	b.files["sw.js"] = code
	return err
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
