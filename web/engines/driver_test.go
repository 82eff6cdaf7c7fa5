//go:build engines && linux

// Package engines plays the built site in WebKitGTK and Firefox, which Playwright cannot drive as Debian builds them.
// Run it with ./build.sh browsers.
package engines

import (
	"bytes"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The phone's screen, in CSS pixels.
const width, height = 360, 740

// patience is how long any step may take before it fails. It allows for a busy machine.
const patience = 60 * time.Second

// driver is the little that the steps need from a browser with one tab.
type driver interface {
	// navigate enters an address, and returns once the page has loaded.
	navigate(address string) error
	// refresh reloads the page, and returns once it has loaded.
	refresh() error
	// evaluate gives the value of a JavaScript expression that makes a string, or a promise of one.
	evaluate(expression string) (string, error)
	// perform does the actions of a WebDriver input source, so that the page gets trusted events.
	perform(source object) error
	// screenshot returns a PNG.
	screenshot() ([]byte, error)
	// ticks is the processor time that the browser has used, in hundredths of a second.
	ticks() int
}

type object = map[string]any

// family is the ID of a process group: a program and its children.
type family int

func (f family) ticks() (sum int) {
	files, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is well formed
	for _, file := range files {
		stat, _ := os.ReadFile(file) // empty if the process has just ended
		// After the program's name come its group, third, and its user time, twelfth: see proc(5).
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > 11 && fields[2] == strconv.Itoa(int(f)) {
			used, _ := strconv.Atoi(fields[11])
			sum += used
		}
	}
	return sum
}

// start runs a program with an empty home folder. When the test ends, so do the program and its children.
func start(t *testing.T, program *exec.Cmd) family {
	t.Helper()
	home := t.TempDir()
	program.Env = append(program.Env, "PATH="+os.Getenv("PATH"), "HOME="+home, "XDG_RUNTIME_DIR="+home, "LANG=C.UTF-8")
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	must(t, program.Start())
	t.Cleanup(func() {
		group := -program.Process.Pid
		_ = syscall.Kill(group, syscall.SIGTERM) // it may have ended already
		_ = program.Wait()
		_ = syscall.Kill(group, syscall.SIGKILL) // a child that lingers would write to a folder that is being removed
	})
	return family(program.Process.Pid)
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// retry calls try until it succeeds or patience runs out, and returns its last error.
func retry(try func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		if err := try(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

// decode reads a command's result, unless the caller has no use for it.
func decode(raw json.RawMessage, result any) error {
	if result == nil {
		return nil
	}
	return json.Unmarshal(raw, result)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
