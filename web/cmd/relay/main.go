// Relay runs a relay on this machine until it is interrupted. With -find it only checks that it could.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"hackdeck/web/relay"
)

func main() {
	log.SetFlags(0)
	find := flag.Bool("find", false, "only look for Mosquitto")
	flag.Parse()
	if _, err := relay.Find(); err != nil {
		log.Fatal(err)
	}
	if *find {
		return
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	broker := &relay.Broker{Port: 18830, WebSocketPort: 19001}
	if err := broker.Start(); err != nil {
		log.Fatal(err)
	}
	defer broker.Stop()
	fmt.Println("Under Invite, give this as the Relay:", broker.URL())
	<-interrupted.Done()
}
