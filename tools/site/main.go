// Command site builds the static site into dist/site.
//
//	go -C tools run ./site [-commands=false] [-serve] [-address 127.0.0.1:8080]
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

const out = "dist/site"

func main() {
	serve := flag.Bool("serve", false, "preview the site once it is built")
	address := flag.String("address", "127.0.0.1:8080", "where to preview it")
	withCommands := flag.Bool("commands", true, "carry the f4b command for each system, which takes most of a first build's time")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("site: ")
	if err := os.Chdir(".."); err != nil {
		log.Fatal(err)
	}
	if err := build(*withCommands); err != nil {
		log.Fatal(err)
	}
	fmt.Println(out)
	if *serve {
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			log.Fatalf("%v; choose another with -address", err)
		}
		fmt.Printf("http://%s/\n", listener.Addr())
		log.Fatal(http.Serve(listener, http.FileServer(http.Dir(out))))
	}
}
