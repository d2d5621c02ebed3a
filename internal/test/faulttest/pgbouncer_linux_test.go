package faulttest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// unprivileged makes a command run as nobody if the tests run as root, and opens
// the test's folder dir to them.
func unprivileged(t *testing.T, cmd *exec.Cmd, dir string) *exec.Cmd {
	t.Helper()
	const nobody = 65534
	if os.Geteuid() == 0 {
		expect.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

// startPgBouncer returns the URL of a database through a pooler in session mode.
func startPgBouncer(t *testing.T, database string) string {
	t.Helper()
	free := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	addr, dir := free.Addr().String(), t.TempDir()
	_, ownPort, _ := net.SplitHostPort(addr)
	host, port, _ := net.SplitHostPort(hostOf(t, database))
	config := arcadetest.WriteFile(t, filepath.Join(dir, "pgbouncer.ini"),
		"[databases]", fmt.Sprintf("* = host=%s port=%s user=arcade", host, port),
		"[pgbouncer]", "listen_addr = 127.0.0.1", "listen_port = "+ownPort, "unix_socket_dir =", "auth_type = any", "pool_mode = session")
	expect.NoError(t, os.Chmod(config, 0o644))
	expect.NoError(t, free.Close())
	arcadetest.Launch(t, unprivileged(t, exec.Command(arcadetest.Program(t, "pgbouncer"), config), dir))
	arcadetest.Eventually(t, "PgBouncer to listen", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
	return strings.Replace(database, hostOf(t, database), addr, 1)
}

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	url := startPgBouncer(t, newDatabase(t))
	a, b := startNode(t, url), startNode(t, url)
	game := newPlayer(t, "ann").on(a).JSON("host " + longGame)
	watcher := b.As(nil).JSON("watch " + game.State.Room)
	game.Do("guess 111111")
	awaitCodes(t, watcher, "111111")
}
