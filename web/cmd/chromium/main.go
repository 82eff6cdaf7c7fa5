// Chromium prints the path of the browser that the tests will use, or says how to get one.
package main

import (
	"fmt"
	"os"

	"hackdeck/web/browser"
)

func main() {
	path, err := browser.Find()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(path)
}
