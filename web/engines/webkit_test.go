//go:build engines && linux

package engines

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"testing"
	"testing/fstest"
)

// webKit is WebKitGTK's MiniBrowser, driven by classic WebDriver. Only 127.0.0.1 is not sent to a proxy.
type webKit struct {
	family
	session string
}

func startWebKit(t *testing.T, theme string) driver {
	// As GTK draws it, the browser's toolbar keeps its window wider than a phone.
	settings := t.TempDir()
	must(t, os.CopyFS(settings, fstest.MapFS{"gtk-3.0/gtk.css": {Data: []byte("* { min-width: 0; padding: 0; margin: 0; border: 0 }")}}))

	port := freePort(t)
	server := exec.Command("WebKitWebDriver", "--port="+port)
	server.Env = []string{
		"DISPLAY=" + startDisplay(t),
		"XDG_CONFIG_HOME=" + settings,
		"GTK_THEME=Adwaita:" + theme,
		"GTK_OVERLAY_SCROLLING=1",
		"NO_AT_BRIDGE=1",
	}
	w := &webKit{family: start(t, server), session: "http://127.0.0.1:" + port}
	must(t, retry(func() error { return w.send("GET", "/status", nil, nil) }))
	proxy := "127.0.0.1:" + deadEnd(t)
	var created struct{ SessionID string }
	must(t, w.send("POST", "/session", object{"capabilities": object{"alwaysMatch": object{
		"timeouts": object{"script": patience.Milliseconds()},
		"proxy":    object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}}, &created))
	w.session += "/session/" + created.SessionID
	t.Cleanup(func() { _ = w.send("DELETE", "", nil, nil) }) // failing that, it ends with its driver

	var toolbar int
	must(t, w.send("POST", "/execute/sync", object{"script": "return outerHeight - innerHeight", "args": []any{}}, &toolbar))
	must(t, w.send("POST", "/window/rect", object{"width": width, "height": height + toolbar}, nil))
	return w
}

// startDisplay starts an X server without a monitor, and returns its name.
func startDisplay(t *testing.T) string {
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	said, err := xvfb.StdoutPipe()
	must(t, err)
	start(t, xvfb)
	var number string
	_, err = fmt.Fscan(said, &number)
	must(t, err)
	return ":" + number
}

func (w *webKit) send(method, path string, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, w.session+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, reply.Value)
	}
	return decode(reply.Value, result)
}

func (w *webKit) navigate(address string) error {
	return w.send("POST", "/url", object{"url": address}, nil)
}

func (w *webKit) refresh() error { return w.send("POST", "/refresh", object{}, nil) }

func (w *webKit) evaluate(expression string) (value string, err error) {
	err = w.send("POST", "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) perform(source object) error {
	return w.send("POST", "/actions", object{"actions": []object{source}}, nil)
}

func (w *webKit) screenshot() (png []byte, err error) {
	err = w.send("GET", "/screenshot", nil, &png)
	return png, err
}
