//go:build engines && linux

package engines

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"
)

const refusal = "Tests stay on this machine."

// deadEnd starts a proxy that passes nothing on, and returns its port.
func deadEnd(t *testing.T) string {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("kept the browser from %s", r.Host)
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, refusal)
	}))
	t.Cleanup(proxy.Close)
	return strconv.Itoa(proxy.Listener.Addr().(*net.TCPAddr).Port)
}

// staysOnThisMachine stops the test unless the browser refuses other addresses than 127.0.0.1. A server of the test's
// own on 127.0.0.2 stands for them, so that even a failure reaches nobody else.
func staysOnThisMachine(p phone) {
	listener, err := net.Listen("tcp", "127.0.0.2:0")
	p.must(err)
	defer listener.Close()
	var reached atomic.Bool
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			reached.Store(true)
			conn.Close()
		}
	}()
	p.must(p.navigate("http://" + listener.Addr().String()))
	p.sees(refusal)
	for _, scheme := range []string{"ws://", "wss://"} {
		ask[any](p, `(address) => new Promise((closed) => { new WebSocket(address).onclose = () => closed() })`, scheme+listener.Addr().String())
	}
	if reached.Load() {
		p.t.Fatal("the browser reached another address than 127.0.0.1")
	}
}
