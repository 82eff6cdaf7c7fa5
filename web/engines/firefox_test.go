//go:build engines && linux

package engines

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// firefox is a headless Firefox, driven by WebDriver BiDi, which it speaks without geckodriver.
type firefox struct {
	family
	socket *websocket.Conn
	tab    string
	sent   int
}

// preferences switch off Firefox's own traffic, and send any that remains to a proxy. Only 127.0.0.1 is not proxied.
const preferences = `
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.getAddons.cache.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("toolkit.telemetry.enabled", false);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.allow_hijacking_localhost", true);
user_pref("network.proxy.no_proxies_on", "127.0.0.1");
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("ui.useOverlayScrollbars", 1);
user_pref("ui.systemUsesDarkTheme", %[2]d);
`

func startFirefox(t *testing.T, theme string) driver {
	profile, port := t.TempDir(), freePort(t)
	dark := map[string]int{"light": 0, "dark": 1}[theme]
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, deadEnd(t), dark), 0o600))
	const origin = "http://127.0.0.1"
	browser := exec.Command("firefox-esr", "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", port, "--remote-allow-origins", origin, "about:blank")
	browser.Env = []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"} // the first lets its server be set
	f := &firefox{family: start(t, browser)}
	must(t, retry(func() (err error) {
		f.socket, err = websocket.Dial("ws://127.0.0.1:"+port+"/session", "", origin)
		return err
	}))
	t.Cleanup(func() { f.socket.Close() })
	must(t, f.send("session.new", object{"capabilities": object{}}, nil))
	var tab struct{ Context string }
	must(t, f.send("browsingContext.create", object{"type": "tab"}, &tab))
	f.tab = tab.Context
	must(t, f.send("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}}, nil))
	return f
}

// send subscribes to no events, so the next message is always the reply.
func (f *firefox) send(method string, parameters object, result any) error {
	f.sent++
	var reply struct {
		Error, Message string
		Result         json.RawMessage
	}
	if err := errors.Join(
		f.socket.SetDeadline(time.Now().Add(patience)),
		websocket.JSON.Send(f.socket, object{"id": f.sent, "method": method, "params": parameters}),
		websocket.JSON.Receive(f.socket, &reply),
	); err != nil {
		return err
	}
	if reply.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return decode(reply.Result, result)
}

func (f *firefox) navigate(address string) error {
	return f.send("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) refresh() error {
	return f.send("browsingContext.reload", object{"context": f.tab, "wait": "complete"}, nil)
}

func (f *firefox) evaluate(expression string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.send("script.evaluate", object{"target": object{"context": f.tab}, "expression": expression, "awaitPromise": true}, &reply)
	if reply.ExceptionDetails != nil {
		return "", errors.New(reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}

func (f *firefox) perform(source object) error {
	return f.send("input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var reply struct{ Data []byte }
	err := f.send("browsingContext.captureScreenshot", object{"context": f.tab}, &reply)
	return reply.Data, err
}
