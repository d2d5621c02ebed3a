package faulttest

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// startHAProxy runs deploy/haproxy.cfg with only its addresses changed. It returns
// where it listens, and the file of its log.
func startHAProxy(t *testing.T, a, b *arcadetest.Server) (addr, log string) {
	t.Helper()
	place := func(node *arcadetest.Server) string {
		_, port, _ := net.SplitHostPort(metricsAddress(node))
		return node.Addr + " port " + port
	}
	config := strings.NewReplacer(
		"bind :22", "bind fd@3", "10.0.0.11:2222 port 9090", place(a), "10.0.0.12:2222 port 9090", place(b),
	).Replace(string(readFile(t, "../../../deploy/haproxy.cfg")))
	for _, line := range regexp.MustCompile(`(?m)^\s*(bind|server) .*`).FindAllString(config, -1) {
		if !strings.Contains(line, " 127.0.0.1:") && !strings.HasSuffix(line, " fd@3") {
			t.Fatalf("this line is not the test's own: %s", line)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	expect.NoError(t, err)
	defer listener.Close()
	socket, err := listener.File()
	expect.NoError(t, err)
	defer socket.Close()
	dir := t.TempDir()
	output, err := os.Create(filepath.Join(dir, "log"))
	expect.NoError(t, err)
	defer output.Close()

	cmd := exec.Command(arcadetest.Program(t, "haproxy"), "-db", "-f", arcadetest.WriteFile(t, filepath.Join(dir, "haproxy.cfg"), config))
	cmd.ExtraFiles, cmd.Stderr = []*os.File{socket}, output
	t.Cleanup(func() { t.Logf("HAProxy printed:\n%s", readFile(t, output.Name())) })
	arcadetest.Launch(t, cmd)
	return listener.Addr().String(), output.Name()
}

func TestBehindHAProxy(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	arcadetest.Program(t, "haproxy")
	ann, w := newPlayer(t, "ann"), newWire(t, newDatabase(t))
	args := []string{
		"--host-keys", t.TempDir(), "--admins", arcadetest.KeyFile(t, ann.key),
		"--trusted-proxies", "127.0.0.1", "--public-address", "arcade.example.com",
	}
	a, b := startNode(t, w.URL, args...), startNode(t, w.URL, args...)
	if hostKey := regexp.MustCompile(`Host key: \S+`); a.WaitLog(hostKey)[0] != b.WaitLog(hostKey)[0] {
		t.Error("the nodes have different host keys")
	}
	addr, log := startHAProxy(t, a, b)
	front := arcadetest.Visit(t, addr, ann.key)

	game := front.JSON("host " + longGame)
	game.Do("guess 111111")
	join := "join " + game.State.Room
	wantCodes(t, arcadetest.Visit(t, addr, nil).JSON(join).State, "111111")
	for _, node := range []*arcadetest.Server{a, b} {
		node.WaitLog(regexp.MustCompile(`session started`))
	}
	if out := front.Output("link"); !strings.Contains(out, "ssh arcade.example.com link") {
		t.Errorf("the line to pass on is %q", out)
	}

	socket, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 9)}}).DialContext(t.Context(), "tcp", addr)
	expect.NoError(t, err)
	conn, err := front.LogIn(socket)
	expect.NoError(t, err)
	if out := arcadetest.RunOn(t, conn, "admin sessions").Out; !strings.Contains(out, "127.0.0.9") {
		t.Errorf("the player's own address is not among:\n%s", out)
	}

	a.Kill()
	for range 2 {
		wantCodes(t, front.JSON(join).State, "111111")
	}
	w.set(refusing)
	arcadetest.Eventually(t, "no node to be ready", func() bool {
		return regexp.MustCompile(`backend 'ready' has no server`).Match(readFile(t, log))
	})
	wantFailure(t, front.Run(join), "database is unavailable")
}
