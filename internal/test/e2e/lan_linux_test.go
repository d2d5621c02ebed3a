package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A host is a network namespace.
type host string

func newHost(t *testing.T, name string) host {
	t.Helper()
	h := fmt.Sprintf("arcade-%d-%s", os.Getpid(), name)
	if got := arcadetest.Exec(t, exec.Command(arcadetest.Program(t, "ip"), "netns", "add", h)); got.Status != 0 {
		t.Skipf("this user cannot make a network namespace: %s", got.Err)
	}
	t.Cleanup(func() { tool(t, "ip", "netns", "delete", h) })
	return host(h)
}

// ip runs the ip command there, once for each line.
func (h host) ip(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		tool(t, "ip", append([]string{"-n", string(h)}, strings.Fields(line)...)...)
	}
}

func (h host) command(t *testing.T, words []string, more ...string) *exec.Cmd {
	return command(t, slices.Concat([]string{arcadetest.Program(t, "ip"), "netns", "exec", string(h)}, words), more...)
}

// newLAN joins hosts by a bridge on the first. The nth has the addresses
// 192.168.77.n and fd00:77::n, and no route to anywhere else.
func newLAN(t *testing.T, hosts ...host) {
	t.Helper()
	hosts[0].ip(t, "link add eth0 type bridge")
	for i, h := range hosts {
		if i > 0 {
			hosts[0].ip(t,
				fmt.Sprintf("link add port%d type veth peer name eth0 netns %s", i, h),
				fmt.Sprintf("link set port%d master eth0 up", i))
		}
		h.ip(t, "link set lo up", "link set eth0 up",
			fmt.Sprintf("address add 192.168.77.%d/24 dev eth0", i+1),
			fmt.Sprintf("address add fd00:77::%d/64 dev eth0 nodad", i+1))
	}
}

func TestOnALANAMemberPlaysAndAStrangerDoesNot(t *testing.T) {
	t.Parallel()
	office, desk, lobby := newHost(t, "office"), newHost(t, "desk"), newHost(t, "lobby")
	newLAN(t, office, desk, lobby)
	member, stranger := arcadetest.NewKey(t), arcadetest.NewKey(t)
	allow := arcadetest.WriteFile(t, arcadetest.KeyFile(t), `from="192.168.77.2,fd00:77::2" `+member.Line())

	serve := office.command(t, []string{arcadetest.Binary(t), "--allow", allow})
	serve.Dir = t.TempDir()
	console := arcadetest.OnConsole(t, serve)
	console.WaitText("It is private")

	for _, address := range []string{"192.168.77.1", "fd00:77::1"} {
		expect.Contains(t, console.Text(), "ssh -p 2222 "+address+"\n")
		visit := func(from host, key *arcadetest.Key) arcadetest.Result {
			cmd := from.command(t, openSSH(t, key), "-p", "2222", address, "minesweeper 2x1x1 --json")
			cmd.Stdin = strings.NewReader("open 1 1\n")
			return arcadetest.Exec(t, cmd)
		}
		expect.Contains(t, visit(desk, member).Out, `"status":"won"`)
		for who, key := range map[string]*arcadetest.Key{"a stranger": stranger, "a guest": nil, "the member's key elsewhere": member} {
			if got := visit(lobby, key); got.Status != 255 || got.Out != "" || !strings.Contains(got.Err, "send your public key") {
				t.Errorf("%s at %s got %+v", who, address, got)
			}
		}
	}
}
