package e2e

import (
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/text"
)

// wantEnd checks that a session ends with a reason and a usable terminal.
func wantEnd(t *testing.T, screen *arcadetest.Screen, reason string) {
	t.Helper()
	wantError(t, screen.End(), reason)
	if !screen.Restored() {
		t.Errorf("the terminal was left with %+v", screen.Modes())
	}
}

func TestLeavingRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	guest := arcadetest.Start(t).As(nil)
	for command, shows := range map[string]string{"": "Mastermind", "minesweeper": calmFace, "mastermind": okButton} {
		for _, keys := range []string{termtest.CtrlC, "qqq", "?" + termtest.CtrlC} {
			screen := guest.Screen(command)
			screen.WaitText(shows)
			if modes := screen.Modes(); !modes.AltScreen || !modes.Mouse || modes.Motion {
				t.Errorf("%q runs with %+v", command, modes)
			}
			screen.Type(keys)
			if got := screen.End(); got.Status != 0 || !screen.Restored() {
				t.Errorf("%q in %q gave %+v with %+v", keys, command, got, screen.Modes())
			}
		}
	}
}

func TestIdlenessRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	screen := arcadetest.Start(t, "--idle-timeout", "2s").As(nil).Screen("minesweeper expert")
	screen.Type(" ") // the ticking timer is not input
	wantEnd(t, screen, text.Of(client.ErrIdle).String())
}

func TestGamesContinueAfterSIGTERM(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t), arcadetest.NewKey(t)
	game := server.As(key).JSON("mastermind --colors 9 --holes 6")
	before := game.Do("guess 123456")
	screen := server.As(nil).Screen("minesweeper")
	screen.WaitText(calmFace)
	server.As(nil).Connect()
	silent, err := net.Dial("tcp", server.Addr)
	expect.NoError(t, err)
	defer silent.Close()

	began := time.Now()
	server.Stop()
	if took := time.Since(began); took > 5*time.Second {
		t.Errorf("stopping took %v, and 5s is promised", took)
	}
	wantEnd(t, screen, text.Of(client.ErrShutdown).String())
	wantError(t, game.End(), text.Of(client.ErrShutdown).String())
	if _, err := os.Stat(filepath.Join(server.Dir, "data", "arcade.db-wal")); err == nil {
		t.Error("a stopped server's games are not all in arcade.db, which is what people will copy")
	}

	server.Restart()
	wantSameGame(t, server.As(key).JSON("mastermind --colors 9 --holes 6").State, before)
}

func wantSameGame(t *testing.T, got, want arcadetest.State) {
	t.Helper()
	if got.ID != want.ID || !slices.Equal(got.Guesses, want.Guesses) || !slices.Equal(got.Board, want.Board) {
		t.Errorf("got %s\nwant %s", got.Line, want.Line)
	}
}

// This follows the steps of docs/hosting.md.
func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t), arcadetest.NewKey(t)
	game := server.As(key).JSON("minesweeper expert")
	saved := game.Do("open 15 8")

	other := server.As(arcadetest.NewKey(t)).JSON("minesweeper expert")
	for range 100 { // moves that are saved while the backup runs
		other.Write("flag 1 1\nunflag 1 1")
	}
	backup := filepath.Join(t.TempDir(), "backup.db")
	if got := arcadetest.Exec(t, arcadetest.Command(t, server.Dir, "backup", backup)); got.Status != 0 {
		t.Fatalf("backup: %+v", got)
	}
	wantError(t, arcadetest.Exec(t, arcadetest.Command(t, server.Dir, "backup", backup)), backup)
	game.Do("new")

	server.Kill()
	data := filepath.Join(server.Dir, "data")
	expect.NoError(t, os.Rename(data, data+".old"))
	expect.NoError(t, os.Mkdir(data, 0o700))
	expect.NoError(t, os.Rename(backup, filepath.Join(data, "arcade.db")))
	server.Restart()
	wantSameGame(t, server.As(key).JSON("minesweeper expert").State, saved)
}

var metricsLine = regexp.MustCompile(`"serving metrics" address=(\S+)`)

func TestMetricsAndHealth(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--metrics", "127.0.0.1:0", "--max-sessions", "1")
	addr := server.WaitLog(metricsLine)[1]
	game := server.As(nil).JSON("minesweeper 2x1x1")
	if game.Do("open 1 1").Status != "won" {
		t.Fatalf("the only safe cell gave %s", game.State.Line)
	}
	server.As(nil).Run("who")

	response, err := http.Get("http://" + addr + "/metrics")
	expect.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	expect.NoError(t, err)
	expect.Contains(t, string(body),
		"\narcade_sessions 1\n",
		"\narcade_build_info{goversion=\""+runtime.Version()+"\",version=\""+arcadetest.Version+"\"} 1\n",
		"\narcade_games_started_total{game=\"minesweeper\"} 1\n",
		"\narcade_games_ended_total{game=\"minesweeper\",status=\"won\"} 1\n",
		"\narcade_move_duration_seconds_count 2\n", // taking the seat, and the move
		"\narcade_refusals_total{reason=\"full\"} 1\n",
		"\narcade_store_errors_total 0\n",
	)

	health := func() arcadetest.Result {
		return arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), "health", "--metrics", addr))
	}
	if got := health(); got.Status != 0 {
		t.Errorf("health: %+v", got)
	}
	server.Stop()
	wantError(t, health(), "does not answer")
}

func TestBehindHAProxy(t *testing.T) {
	t.Parallel()
	haproxy, admin := arcadetest.Program(t, "haproxy"), arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--trusted-proxies", "127.0.0.1", "--admins", arcadetest.KeyFile(t, admin))
	front := listen(t)
	socket, err := front.File()
	expect.NoError(t, err)
	defer socket.Close()
	cmd := exec.Command(haproxy, "-db", "-f", arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "haproxy.cfg"),
		"global", "maxconn 16",
		"listen arcade", "mode tcp", "bind fd@3", "timeout connect 5s", "timeout client 5m", "timeout server 5m",
		"server one "+server.Addr+" send-proxy-v2",
	))
	cmd.ExtraFiles = []*os.File{socket}
	arcadetest.Launch(t, cmd)

	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 7)}}
	link, err := dialer.Dial("tcp", front.Addr().String())
	expect.NoError(t, err)
	conn, err := server.As(admin).LogIn(link)
	expect.NoError(t, err)
	expect.Contains(t, arcadetest.RunOn(t, conn, "admin sessions").Out, "127.0.0.7")
}

func TestPlayingLocally(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	play := func(words string) *exec.Cmd {
		cmd := arcadetest.Command(t, t.TempDir(), strings.Fields("play "+words)...)
		cmd.Env = []string{"TERM=xterm-256color", "HOME=" + home}
		return cmd
	}
	console := arcadetest.OnConsole(t, play("mastermind --holes 6 --colors 9"))
	before := console.WaitText(okButton)
	console.Resize(120, 24)
	console.Wait("the board to move", func() bool {
		at, found := console.Find(okButton)
		return found && at.X > before.X
	})
	console.Type("123456", termtest.Enter)
	console.Wait("the next row", func() bool {
		at, found := console.Find(okButton)
		return found && at.Y != before.Y
	})
	console.Type(termtest.CtrlC)
	if status := console.End(); status != 0 || !console.Restored() {
		t.Errorf("the status is %d, with %+v", status, console.Modes())
	}

	expect.Contains(t, arcadetest.Exec(t, play("mastermind --holes 6 --colors 9 --json")).Out, `"code":"123456"`)
	if files, _ := os.ReadDir(home); len(files) != 1 {
		t.Errorf("the home folder holds %v", files)
	}

	console = arcadetest.OnConsole(t, play("minesweeper"))
	console.WaitText(calmFace)
	console.Signal(os.Interrupt)
	if console.End(); !console.Restored() {
		t.Errorf("a signal left %+v", console.Modes())
	}
}
