// Site builds, serves and packages the static site. build.sh runs it from the top of the repository.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"

	"hackdeck/web/site"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	var then func(site.Files) error
	switch append(args, "")[0] {
	case "npm":
		return site.InstallPackages()
	case "build":
		then = func(site.Files) error { return nil }
	case "package":
		then = pack
	case "serve":
		then = func(files site.Files) error { return serve(files, args[1:]) }
	default:
		return errors.New("usage: site build | serve [host:port] | package | npm")
	}
	files, err := site.Build(site.Options{Smallest: true})
	if err != nil {
		return err
	}
	if err := files.Write("dist"); err != nil {
		return err
	}
	fmt.Println("Built dist/")
	return then(files)
}

func pack(files site.Files) error {
	var archive bytes.Buffer
	if err := files.Zip(&archive); err != nil {
		return err
	}
	if err := os.WriteFile("hackdeck.zip", archive.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Println("Wrote hackdeck.zip")
	return nil
}

// serve listens on the first address that is free. It prefers a fixed port, because a browser keeps saves by port.
func serve(files site.Files, addresses []string) (err error) {
	if len(addresses) == 0 {
		addresses = []string{"localhost:8080", "localhost:0"}
	}
	for _, address := range addresses {
		var listener net.Listener
		if listener, err = net.Listen("tcp", address); err != nil {
			continue
		}
		host, _, _ := net.SplitHostPort(address)
		_, port, _ := net.SplitHostPort(listener.Addr().String())
		if host == "" {
			host = "localhost"
		}
		fmt.Printf("Serving Hackdeck at http://%s/\n", net.JoinHostPort(host, port))
		return http.Serve(listener, files)
	}
	return err
}
