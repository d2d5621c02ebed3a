package faulttest

import (
	"os/exec"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A limit on the size of files fails the server's writes as a full disk does, and
// needs no privilege.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	var program *exec.Cmd
	server := &arcadetest.Server{Dir: t.TempDir(), Args: []string{"--metrics", "127.0.0.1:0"}}
	server.Prepare = func(cmd *exec.Cmd) *exec.Cmd {
		program = cmd
		return cmd
	}
	server.Start(t)
	var usual unix.Rlimit
	expect.NoError(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	limit := func(size uint64) {
		expect.NoError(t, unix.Prlimit(program.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
	}
	playThroughFailure(t, server, func() {
		// The next commit is cut off in the middle of a page.
		limit(uint64(len(readFile(t, sqlitePath(server)+"-wal"))) + 1000)
	}, func() { limit(usual.Cur) })
}
