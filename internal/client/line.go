package client

import (
	"cmp"
	"net"
	"strings"
)

// A Line is an ssh command for a player to run or to pass on.
type Line struct {
	Terminal bool
	User     string
	Words    string
}

// Format returns the line for a public HOST or HOST:PORT, or if that is empty
// for the address that c reached. It returns "" in local play.
func (l Line) Format(public string, c *Client) string {
	host, port, remote := c.PublicAddress(public)
	if !remote {
		return ""
	}
	words := []string{"ssh"}
	if l.Terminal {
		words = append(words, "-t")
	}
	if port != sshPort {
		words = append(words, "-p", port)
	}
	if l.User != "" {
		host = l.User + "@" + host
	}
	return strings.TrimSpace(strings.Join(append(words, host, l.Words), " "))
}

const sshPort = "22"

// PublicAddress splits a public HOST or HOST:PORT, or if that is empty the address
// that c reached. It reports false in local play.
func (c *Client) PublicAddress(public string) (host, port string, remote bool) {
	if !c.Server.IsValid() {
		return "", "", false
	}
	address := cmp.Or(public, c.Server.String())
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return address, sshPort, true
	}
	return host, port, true
}
