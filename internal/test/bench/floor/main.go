// Floor is the least that an SSH server can do: it echoes each key. The
// benchmark measures the arcade against it.
package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"log"
	"net"

	"golang.org/x/crypto/ssh"
)

func main() { log.Fatal(run()) }

func run() error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	signer, err := ssh.NewSignerFromKey(key)
	if err != nil {
		return err
	}
	config := &ssh.ServerConfig{NoClientAuth: true}
	config.AddHostKey(signer)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d localhost\n", listener.Addr().(*net.TCPAddr).Port)
	for {
		socket, err := listener.Accept()
		if err != nil {
			return err
		}
		go serve(socket, config)
	}
}

func serve(socket net.Conn, config *ssh.ServerConfig) {
	defer socket.Close()
	_, offers, requests, err := ssh.NewServerConn(socket, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range offers {
		channel, requests, err := offer.Accept()
		if err != nil {
			return
		}
		go func() {
			for request := range requests {
				_ = request.Reply(true, nil)
			}
		}()
		go echo(channel)
	}
}

func echo(channel ssh.Channel) {
	defer channel.Close()
	const clearScreen = "\x1b[2J"
	_, _ = io.WriteString(channel, clearScreen)
	_, _ = io.CopyBuffer(channel, channel, make([]byte, 256))
}
