package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"text/template"
)

// writeShell writes index.html. Its style and loader are inline, so that one small file is a whole first screen,
// and can offer another try whichever later download fails.
func (b *builder) writeShell() error {
	style, err := b.bundleCSS("web/shell/boot.css")
	if err != nil {
		return err
	}
	loader, err := b.bundleScript("web/src/loader.ts", map[string]any{
		"BUILD":     b.files.fingerprint(),
		"PAGE_SIZE": len(b.files[b.assets["page.wasm"]]),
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
	err = shell.Execute(&page, map[string][]byte{"Style": style, "Loader": loader, "Icon": b.files["icons/icon.svg"]})
	b.files["index.html"] = page.Bytes()
	return err
}

// precached is an entry of Workbox's list.
type precached struct {
	URL       string  `json:"url"`
	Revision  *string `json:"revision"` // null where the name already tells versions apart
	Integrity string  `json:"integrity"`
}

// writeServiceWorker lists every file with its hash, so that a cut-off or stale download fails the whole update.
func (b *builder) writeServiceWorker() error {
	var list []precached
	for _, name := range b.files.Paths() {
		entry := precached{URL: name, Integrity: integrity(b.files[name])}
		if !strings.HasPrefix(name, "assets/") {
			entry.Revision = &entry.Integrity
		}
		list = append(list, entry)
	}
	code, err := b.bundleScript(serviceWorker, map[string]any{"PRECACHE": list})
	b.files["sw.js"] = code
	return err
}

const serviceWorker = "web/src/sw.ts"

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
