package sshd

import (
	"bytes"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestNodesThatStartTogetherShareOneHostKey(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new", "hostkeys")
	fingerprints := make([]string, 8)
	var nodes sync.WaitGroup
	for i := range fingerprints {
		nodes.Go(func() { fingerprints[i] = gossh.FingerprintSHA256(expect.Must(loadHostKeys(dir)).main.PublicKey()) })
	}
	nodes.Wait()
	later := gossh.FingerprintSHA256(expect.Must(loadHostKeys(dir)).main.PublicKey())
	if got := slices.Compact(fingerprints); !slices.Equal(got, []string{later}) {
		t.Errorf("the nodes have %q, and a later one %q", got, later)
	}
	files := expect.Must(os.ReadDir(dir))
	if len(files) != 1 || runtime.GOOS != "windows" && expect.Must(files[0].Info()).Mode().Perm() != 0o600 {
		t.Errorf("the folder holds %v, want one file of mode 0600", files)
	}
}

func TestABadHostKeyIsReportedAndKept(t *testing.T) {
	t.Parallel()
	path := arcadetest.WriteFile(t, filepath.Join(t.TempDir(), HostKeyFile), "damaged")
	for _, dir := range []string{filepath.Dir(path), filepath.Join(path, "beneath-a-file")} {
		if _, err := New(Config{HostKeys: dir}); err == nil || !strings.Contains(err.Error(), dir) {
			t.Errorf("%s: got %v", dir, err)
		}
	}
	if got := string(expect.Must(os.ReadFile(path))); got != "damaged\n" {
		t.Errorf("the key was replaced by %q", got)
	}
}

func TestConnectLines(t *testing.T) {
	t.Parallel()
	var own []netip.Addr
	for _, ip := range []string{"fd00::5", "127.0.0.1", "::1", "fe80::1", "192.168.1.5", "169.254.3.4"} {
		own = append(own, netip.MustParseAddr(ip))
	}
	for listening, want := range map[string]string{
		"[::]:2222":        "ssh -p 2222 localhost; ssh -p 2222 192.168.1.5; ssh -p 2222 fd00::5",
		"127.0.0.1:2222":   "ssh -p 2222 localhost",
		"[::1]:2222":       "ssh -p 2222 ::1",
		"192.168.1.5:22":   "ssh 192.168.1.5",
		"192.168.1.5:2200": "ssh -p 2200 192.168.1.5",
	} {
		if got := strings.Join(connectLines(netip.MustParseAddrPort(listening), own), "; "); got != want {
			t.Errorf("%s: got %q, want %q", listening, got, want)
		}
	}
}

func TestWelcome(t *testing.T) {
	t.Parallel()
	for want, config := range map[string]access.Config{"open to all": {}, "private": {AllowFile: arcadetest.KeyFile(t)}} {
		server := expect.Must(New(Config{HostKeys: t.TempDir(), Gate: expect.Must(access.Open(config))}))
		text := server.Welcome(&net.TCPAddr{IP: net.IPv6unspecified, Port: 2222}, "")
		for _, part := range []string{"ssh -p 2222 localhost\n", gossh.FingerprintSHA256(server.hostKeys.main.PublicKey()), want} {
			if !strings.Contains(text, part) {
				t.Errorf("%q is not in:\n%s", part, text)
			}
		}
	}
}

// The test binary links what the server links, and so runs the same init functions.
func TestStartingAsksNothingOfTheTerminal(t *testing.T) {
	t.Parallel()
	console := arcadetest.OnConsole(t, exec.Command(os.Args[0], "-test.list=^TestWelcome$"))
	if status := console.End(); status != 0 || !console.Has("TestWelcome") || bytes.Contains(console.Raw(), []byte("\x1b")) {
		t.Errorf("the exit status is %d after %q", status, console.Raw())
	}
}
