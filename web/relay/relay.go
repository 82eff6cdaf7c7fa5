// Package relay runs Mosquitto on this machine's loopback address, as a relay for tests and trials.
package relay

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Find returns the path of Mosquitto.
func Find() (string, error) {
	for _, name := range []string{"mosquitto", "/usr/sbin/mosquitto"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("a relay needs Mosquitto: install it (on Debian, `sudo apt-get install mosquitto`)")
}

// Broker is a Mosquitto that speaks MQTT on one port, and MQTT over WebSocket on another.
type Broker struct {
	Port, WebSocketPort int

	process *exec.Cmd
}

// OnFreePorts returns a broker that has not been started.
func OnFreePorts() (*Broker, error) {
	b := new(Broker)
	for _, port := range []*int{&b.Port, &b.WebSocketPort} {
		listener, err := net.Listen("tcp4", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		*port = listener.Addr().(*net.TCPAddr).Port
	}
	return b, nil
}

// URL is the address to type under Relay.
func (b *Broker) URL() string { return fmt.Sprintf("ws://127.0.0.1:%d", b.WebSocketPort) }

// Without socket_domain, the WebSocket listener ignores its address and takes connections from anywhere.
const config = `allow_anonymous true
set_tcp_nodelay true
log_dest none
listener %d 127.0.0.1
listener %d 127.0.0.1
protocol websockets
socket_domain ipv4
`

// Start runs the broker, and returns once it takes connections.
func (b *Broker) Start() error {
	program, err := Find()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "hackdeck-relay")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "mosquitto.conf")
	if err := os.WriteFile(path, fmt.Appendf(nil, config, b.Port, b.WebSocketPort), 0o644); err != nil {
		return err
	}
	b.process = exec.Command(program, "-c", path)
	b.process.Stderr = os.Stderr
	if err := b.process.Start(); err != nil {
		return err
	}
	for range 500 {
		if conn, err := net.Dial("tcp4", fmt.Sprint("127.0.0.1:", b.WebSocketPort)); err == nil {
			return conn.Close()
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.Stop()
	return errors.New("the relay did not start: are its ports in use?")
}

// Stop ends the broker, if it is running.
func (b *Broker) Stop() {
	if b.process != nil {
		_ = b.process.Process.Kill() // it may have ended already
		_ = b.process.Wait()
		b.process = nil
	}
}
