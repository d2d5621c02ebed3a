package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"
)

// Welcome returns what to print at start: how to connect to a server that listens
// on addr, its host keys' fingerprints, and who gets in. public is the host or
// HOST:PORT under which players know it, or empty.
func (s *Server) Welcome(addr net.Addr, public string) string {
	var b strings.Builder
	b.WriteString("Arcade is running. Connect with:\n\n")
	for _, line := range connectLines(addrPort(addr), interfaceAddresses()) {
		fmt.Fprintf(&b, "    %s\n", line)
	}
	if public != "" {
		host, port, err := net.SplitHostPort(public)
		if err != nil {
			host, port = public, "22"
		}
		fmt.Fprintf(&b, "\nThe line to pass on is:\n\n    %s\n", sshCommand(port)+host)
	}
	fmt.Fprintf(&b, "\nHost key: %s\n", gossh.FingerprintSHA256(s.hostKeys.main.PublicKey()))
	if s.hostKeys.ecdsa != nil {
		fmt.Fprintf(&b, "For clients without Ed25519: %s\n", gossh.FingerprintSHA256(s.hostKeys.ecdsa.PublicKey()))
	}
	if s.gate.Private() {
		b.WriteString("It is private: only listed, admin and invited keys get in.\n")
	} else {
		b.WriteString("It is open to all: any key gets in, and so do guests with none.\n")
	}
	return b.String()
}

func sshCommand(port string) string {
	if port == "22" {
		return "ssh "
	}
	return "ssh -p " + port + " "
}

// connectLines returns an ssh command for each way to reach the listener. Go
// listens on both IPv4 and IPv6 for either's unspecified address.
func connectLines(listening netip.AddrPort, own []netip.Addr) []string {
	command := sshCommand(fmt.Sprint(listening.Port()))
	addr := listening.Addr()
	if addr == netip.AddrFrom4([4]byte{127, 0, 0, 1}) {
		return []string{command + "localhost"}
	}
	if !addr.IsUnspecified() {
		return []string{command + addr.String()}
	}
	lines := []string{command + "localhost"}
	for _, addr := range slices.Compact(slices.SortedFunc(slices.Values(own), netip.Addr.Compare)) {
		if addr.IsGlobalUnicast() { // private ranges too
			lines = append(lines, command+addr.String())
		}
	}
	return lines
}

// interfaceAddresses asks only the kernel. Where it will not say, there are none.
func interfaceAddresses() []netip.Addr {
	var own []netip.Addr
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagUp == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}
