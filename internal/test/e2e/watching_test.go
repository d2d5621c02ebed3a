package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

func TestAWatcherIsIdleOnlyOnceTheGameIs(t *testing.T) {
	t.Parallel()
	const limit = expect.Slowness * 2 * time.Second
	server := arcadetest.Start(t, "--idle-timeout", limit.String())
	game := server.As(nil).JSON("minesweeper")
	projector := server.As(nil).Screen("watch " + game.State.Room)
	for began, pace := time.Now(), time.Tick(limit/20); time.Since(began) < 2*limit; <-pace {
		game.Do("flag 1 1")
		game.Do("unflag 1 1")
	}
	if strings.Contains(server.Log(), "session ended") {
		t.Fatal("the watcher was dropped while the game moved")
	}
	expect.Contains(t, projector.End().Err, text.Of(client.ErrIdle).String())
}

func TestSessionLinesHaveTheIDAndNameThatAdminsSee(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--admins", arcadetest.KeyFile(t, key))
	sessions := server.As(key).Named("ann").Output("admin sessions")
	for _, event := range []string{"started", "ended"} {
		expect.Contains(t, sessions, server.WaitLog(regexp.MustCompile(`session ` + event + `.* session=(\d+) name=ann`))[1])
	}
}

func TestOpenSSHWithoutEd25519GetsThePrintedECDSAKey(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for kind, line := range map[string]*regexp.Regexp{"ed25519": hostKeyLine, "ecdsa": regexp.MustCompile(`without Ed25519: (\S+)`)} {
		keys := arcadetest.Exec(t, exec.Command(arcadetest.Program(t, "ssh-keyscan"), "-t", kind, "-p", server.Port(), "127.0.0.1")).Out
		fingerprint := exec.Command(arcadetest.Program(t, "ssh-keygen"), "-lf", "-")
		fingerprint.Stdin = strings.NewReader(keys)
		expect.Contains(t, arcadetest.Exec(t, fingerprint).Out, server.WaitLog(line)[1])
	}
}
