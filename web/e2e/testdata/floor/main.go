// Floor is a Go program that does nothing but say that it has started.
package main

import "syscall/js"

func main() {
	js.Global().Call("started")
	select {}
}
