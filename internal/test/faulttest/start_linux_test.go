package faulttest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// soundFolder returns the folder of a stopped server, which all may read.
func soundFolder(t *testing.T) string {
	t.Helper()
	server := arcadetest.Start(t, "--data", ".")
	server.Stop()
	expect.NoError(t, os.Chmod(filepath.Join(server.Dir, "arcade.db"), 0o666))
	return server.Dir
}

func wantHealthyFailure(t *testing.T, cmd *exec.Cmd, reason string) {
	t.Helper()
	result := arcadetest.Exec(t, cmd)
	if wantFailure(t, result, reason); strings.Contains(result.Err, "restore") {
		t.Errorf("a sound database is to be replaced: %s", result.Err)
	}
}

var folderCommands = []string{"serve --listen 127.0.0.1:0 --data .", "backup copy.db --data ."}

func TestAFullDiskIsNotCalledDamage(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	for _, command := range folderCommands {
		cmd := exec.Command("sh", "-c", `ulimit -f 1 && exec "$0" `+command, arcadetest.Binary(t))
		cmd.Dir, cmd.Env = soundFolder(t), []string{}
		wantHealthyFailure(t, cmd, "disk is full")
	}
}

func TestAReadOnlyFolderIsNotCalledDamage(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	dir := soundFolder(t)
	expect.NoError(t, os.Link(arcadetest.Binary(t), filepath.Join(dir, "arcade")))
	keys := filepath.Join(dir, "keys") // these are checked first, and are not what is at fault
	expect.NoError(t, os.Mkdir(keys, 0o700))
	expect.NoError(t, os.Chmod(keys, 0o777))
	expect.NoError(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
	for _, command := range folderCommands {
		cmd := arcadetest.Command(t, dir, strings.Fields(command)...)
		cmd.Path, cmd.Env = "./arcade", []string{"ARCADE_HOST_KEYS=keys"}
		wantHealthyFailure(t, unprivileged(t, cmd, dir), "read-only")
	}
}

func TestASecondServerAndACopyAreRefused(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	server := arcadetest.Start(t)
	for _, command := range []string{"serve --listen 127.0.0.1:0", "copy --database none"} {
		wantFailure(t, arcadetest.Exec(t, arcadetest.Command(t, server.Dir, strings.Fields(command)...)), "in use")
	}
	server.Kill()
	server.Restart()
}

func TestSIGTERMWithTheDatabaseLockedTellsEveryone(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	var games []*arcadetest.Script
	for range 3 {
		games = append(games, server.As(nil).JSON(longGame))
	}
	lock(t, openSQLite(t, server))
	for _, game := range games {
		game.Write("guess 111111")
		game.Write("guess 222222")
	}
	wantRefusal(t, games[0].Read(), notSaved) // by now each has a move waiting
	server.Stop()
	for _, game := range games {
		wantFailure(t, game.End(), "shutting down")
	}
}
