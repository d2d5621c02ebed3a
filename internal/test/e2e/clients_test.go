package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/text"
)

// tool runs an outside program that must succeed, and returns its output.
func tool(t *testing.T, name string, args ...string) string {
	t.Helper()
	got := arcadetest.Exec(t, exec.Command(arcadetest.Program(t, name), args...))
	if got.Status != 0 {
		t.Fatalf("%s %q: %+v", name, args, got)
	}
	return got.Out
}

// openSSH returns an ssh command line that owes nothing to the user's own files.
func openSSH(t *testing.T, key *arcadetest.Key) []string {
	t.Helper()
	identity := "none"
	if key != nil {
		identity = key.PrivateFile(t)
	}
	return []string{
		arcadetest.Program(t, "ssh"), "-F", os.DevNull, "-o", "IdentityAgent=none", "-o", "IdentityFile=" + identity,
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(t.TempDir(), "known_hosts"),
	}
}

// sshClients give the command line, up to the host, of each client in common use.
var sshClients = map[string]func(*testing.T, *arcadetest.Server, *arcadetest.Key) []string{
	"OpenSSH": func(t *testing.T, server *arcadetest.Server, key *arcadetest.Key) []string {
		return append(openSSH(t, key), "-p", server.Port())
	},
	"Dropbear": func(t *testing.T, server *arcadetest.Server, key *arcadetest.Key) []string {
		identity := filepath.Join(t.TempDir(), "id_dropbear")
		words := []string{arcadetest.Program(t, "dbclient"), "-y", "-y", "-p", server.Port()}
		if key != nil {
			tool(t, "dropbearconvert", "openssh", "dropbear", key.PrivateFile(t), identity)
			words = append(words, "-i", identity)
		}
		return words
	},
	"PuTTY": func(t *testing.T, server *arcadetest.Server, key *arcadetest.Key) []string {
		identity := filepath.Join(t.TempDir(), "id.ppk")
		words := []string{arcadetest.Program(t, "plink"), "-batch", "-noagent", "-hostkey", server.WaitLog(hostKeyLine)[1], "-P", server.Port()}
		if key != nil {
			tool(t, "puttygen", key.PrivateFile(t), "-o", identity)
			words = append(words, "-i", identity)
		}
		return words
	},
}

func command(t *testing.T, words []string, more ...string) *exec.Cmd {
	cmd := exec.Command(words[0], slices.Concat(words[1:], more)...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + t.TempDir()}
	return cmd
}

func TestEveryClientPlays(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for name, commandLine := range sshClients {
		for who, key := range map[string]*arcadetest.Key{"with a key": arcadetest.NewKey(t), "without": nil} {
			t.Run(name+" "+who, func(t *testing.T) {
				t.Parallel()
				ssh := commandLine(t, server, key)
				expect.Contains(t, arcadetest.Exec(t, command(t, ssh, "ann@127.0.0.1", "name --json")).Out, fmt.Sprintf(`"guest":%t`, key == nil))
				if got := arcadetest.Exec(t, command(t, ssh, "ann@127.0.0.1", "tetris")); got.Status != 1 || !strings.Contains(got.Err, "unknown command") {
					t.Errorf("a mistake gave %+v", got)
				}

				console := arcadetest.OnConsole(t, command(t, ssh, "-t", "ann@127.0.0.1", "minesweeper 2x1x1"))
				console.WaitText(calmFace)
				console.Type(" ")
				console.WaitText(wonFace)
				console.Type(termtest.CtrlC)
				if status := console.End(); status != 0 || !console.Restored() {
					t.Errorf("the status is %d, with %+v", status, console.Modes())
				}
			})
		}
	}
}

func TestOpenSSHShowsWhyItWasDisconnected(t *testing.T) {
	t.Parallel()
	ssh, server := openSSH(t, nil), arcadetest.Start(t)
	console := arcadetest.OnConsole(t, command(t, ssh, "-p", server.Port(), "127.0.0.1"))
	console.WaitText("Mastermind")
	server.Stop()
	if status := console.End(); status != 1 || !console.Restored() || !console.Has(text.Of(client.ErrShutdown).String()[:40]) {
		t.Errorf("the status is %d, with %+v and:\n%s", status, console.Modes(), console.Text())
	}

	server.Args = []string{"--trusted-proxies", "127.0.0.1"}
	server.Restart()
	expect.Contains(t, arcadetest.Exec(t, command(t, ssh, "-p", server.Port(), "127.0.0.1", "who")).Err, "PROXY protocol header is required")
}

func TestOpenSSHInTmux(t *testing.T) {
	t.Parallel()
	ssh, server := openSSH(t, arcadetest.NewKey(t)), arcadetest.Start(t)
	socket := filepath.Join(t.TempDir(), "s")
	tmux := func(args ...string) string {
		return tool(t, "tmux", append([]string{"-u", "-f", os.DevNull, "-S", socket}, args...)...)
	}
	waitFor := func(text string) {
		t.Helper()
		arcadetest.Eventually(t, text, func() bool { return strings.Contains(tmux("capture-pane", "-p"), text) })
	}
	modes := func() string { return tmux("display-message", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}") }

	session := []string{"new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", `"$@"; echo "status $?"; read line`, "sh"}
	tmux(slices.Concat(session, ssh, []string{"-p", server.Port(), "127.0.0.1"})...)
	defer tmux("kill-server")
	waitFor("Minesweeper")
	waitFor("Mastermind")
	if got := modes(); got != "110\n" {
		t.Errorf("alternate screen, mouse and cursor are %q", got)
	}
	tmux("send-keys", "Enter")
	waitFor(calmFace)
	expect.Contains(t, tmux("capture-pane", "-p", "-e"), "48;5;")
	tmux("send-keys", "Left", "f")
	waitFor("9 left")
	tmux("send-keys", "C-c")
	waitFor("status 0")
	if got := modes(); got != "001\n" {
		t.Errorf("afterwards alternate screen, mouse and cursor are %q", got)
	}
}

func TestOpenSSHInGNUScreen(t *testing.T) {
	t.Parallel()
	screen, ssh, server := arcadetest.Program(t, "screen"), openSSH(t, nil), arcadetest.Start(t)
	sockets := t.TempDir()
	expect.NoError(t, os.Chmod(sockets, 0o700))
	cmd := command(t, append([]string{screen, "-U", "-c", os.DevNull, "-S", "s"}, ssh...), "-t", "-p", server.Port(), "127.0.0.1", "minesweeper 2x1x1")
	cmd.Env = append(cmd.Env, "SCREENDIR="+sockets)
	console := arcadetest.OnConsole(t, cmd)
	console.WaitText(calmFace)
	console.Type(" ")
	console.WaitText(wonFace)
	console.Type(termtest.CtrlC)
	console.End()
}

func TestTheLinesOfHelpSSHWorkAsAConfigFile(t *testing.T) {
	t.Parallel()
	lines := arcadetest.Start(t).As(nil).Output("help ssh")
	config := arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "config"), "Host other", "    User someone", lines)
	ssh := append(openSSH(t, nil), "-F", config)
	expect.Contains(t, arcadetest.Exec(t, command(t, ssh, "arcade", "who")).Out, "Here now")
	// With -G it only reads the file, which must still suit other hosts.
	expect.Contains(t, arcadetest.Exec(t, command(t, ssh, "-G", "other")).Out, "user someone")
}
