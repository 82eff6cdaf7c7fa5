// Package browser drives the built site in Chromium, for tests and benchmarks. A test opens a phone, and uses it
// as a person would; any console error, uncaught exception or CSP violation fails the test.
//
//	p := browser.Open(t, "#/quick/crack")
//	p.Tap("Start")
//	p.Action("crack")
//	p.Sees("Progress")
package browser

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/site"
)

// Find returns the path of Chromium: $CHROMIUM, or the first of its usual names that is installed.
func Find() (string, error) {
	names := []string{
		"chromium", "google-chrome", "chromium-browser",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	}
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("the browser tests need Chromium or Chrome: install it (on Debian, " +
		"`sudo apt-get install chromium`), or set CHROMIUM to its path")
}

// loopbackOnly makes Chromium refuse every address but this machine's own, so that no test can reach another.
const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

// Launch starts a headless Chromium, and returns it with the function that ends it.
func Launch() (playwright.Browser, func(), error) {
	executable, err := Find()
	if err != nil {
		return nil, nil, err
	}
	node, err := exec.LookPath("node")
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(
		site.InstallPackages(),
		os.Setenv("PLAYWRIGHT_NODEJS_PATH", node),
		os.Setenv("PLAYWRIGHT_CLI_PATH", npmFile("playwright-core/cli.js")),
	); err != nil {
		return nil, nil, err
	}
	driver, err := playwright.Run()
	if err != nil {
		return nil, nil, err
	}
	chromium, err := driver.Chromium.Launch(playwright.BrowserTypeLaunchOptions{
		ExecutablePath: &executable,
		Args:           []string{"--disable-gpu", "--disable-quic", loopbackOnly},
	})
	if err != nil {
		return nil, nil, errors.Join(err, driver.Stop())
	}
	return chromium, func() { _, _ = chromium.Close(), driver.Stop() }, nil
}

var root = sync.OnceValues(site.Root)

func npmFile(name string) string {
	dir, _ := root() // without a root, the site has already failed to build
	return filepath.Join(dir, "web", "node_modules", filepath.FromSlash(name))
}

// What all the tests of a run share.
var (
	chromium playwright.Browser
	builds   = map[site.Options]site.Files{}
	building sync.Mutex
)

// Main builds the site, starts one Chromium, and runs the tests. Call it from TestMain.
func Main(m *testing.M) {
	files, err := site.Build(site.Options{})
	var stop func()
	if err == nil {
		chromium, stop, err = Launch()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer stop()
	builds[site.Options{}] = files
	m.Run()
}

// Build returns a variant of the site, built once for the whole run. The zero options give the real site.
func Build(t testing.TB, options site.Options) site.Files {
	t.Helper()
	building.Lock()
	defer building.Unlock()
	if builds[options] == nil {
		files, err := site.Build(options)
		if err != nil {
			t.Fatal(err)
		}
		builds[options] = files
	}
	return builds[options]
}

// NextRelease is the real site as a later release would be, with every asset under a new name.
func NextRelease(t testing.TB) site.Files { return Build(t, site.Options{Salt: "next"}) }
