package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// runWith runs the program in dir, with some standard input.
func runWith(t *testing.T, dir, input string, args ...string) arcadetest.Result {
	t.Helper()
	cmd := arcadetest.Command(t, dir, args...)
	cmd.Stdin = strings.NewReader(input)
	return arcadetest.Exec(t, cmd)
}

func TestTheHostBecomesAdminAsTheStartUpLinesSay(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{nil, {"--admins", arcadetest.KeyFile(t)}} {
		server, key := arcadetest.Start(t, flags...), arcadetest.NewKey(t)
		wantError(t, server.As(key).Run("admin players"), "admin")
		printed := strings.Fields(server.WaitLog(regexp.MustCompile(`arcade (admin add .*) <`))[1])
		expect.Contains(t, runWith(t, t.TempDir(), key.Line(), printed...).Out, "Added "+string(key.Fingerprint()))
		expect.Contains(t, server.As(key).Output("admin players"), "player")
		wantError(t, server.As(nil).Run("admin players"), "admin")
	}
}

func TestAddingAnAdminSaysWhatItDid(t *testing.T) {
	t.Parallel()
	dir, key := t.TempDir(), arcadetest.NewKey(t)
	wantError(t, runWith(t, dir, "", "admin", "add", key.PrivateFile(t)), "private key", ".pub")
	wantError(t, runWith(t, dir, "", "admin", "add", "-"), "standard input", "no key")
	expect.Contains(t, runWith(t, dir, "", "admin", "add", arcadetest.KeyFile(t, key)).Out, "Added", "No arcade has run")
	expect.Contains(t, runWith(t, dir, key.Line(), "admin", "add", "-").Out, "already")
}

func TestABackupGoesThroughAPipeAndComesBack(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t), arcadetest.NewKey(t)
	var backup string
	for _, name := range []string{"first", "second"} {
		server.As(key).Output("name " + name)
		backup = runWith(t, server.Dir, "", "backup", "-").Out
	}
	server.As(key).Output("name third")
	wantError(t, runWith(t, server.Dir, backup, "restore", "-"), "in use")
	server.Kill()
	for _, bad := range []string{"", "no database", backup[:len(backup)/2]} {
		wantError(t, runWith(t, server.Dir, bad, "restore", "-"), "nothing was restored")
	}

	replaced := regexp.MustCompile(`30 days in (.*)`).FindStringSubmatch(runWith(t, server.Dir, backup, "restore", "-").Out)[1]
	server.Restart()
	expect.Contains(t, server.As(key).Output("name"), "second")

	// The restore can be undone, with what only the killed server's log held.
	server.Stop()
	expect.Contains(t, runWith(t, server.Dir, "", "restore", replaced).Out, "Restored")
	server.Restart()
	expect.Contains(t, server.As(key).Output("name"), "third")
	expect.Equal(t, len(expect.Must(filepath.Glob(filepath.Join(server.Dir, "data", ".*")))), 0)
}

func TestOnlyAStartThatSucceedsUpgrades(t *testing.T) {
	t.Parallel()
	server := &arcadetest.Server{Dir: t.TempDir()}
	released := expect.Must(os.ReadFile("../../store/testdata/format-1.db"))
	path := filepath.Join(server.Dir, "data", "arcade.db")
	expect.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
	expect.NoError(t, os.WriteFile(path, released, 0o600))

	for _, flag := range []string{"--allow=missing", "--admins=missing", "--host-keys=" + path, "--metrics=" + listen(t).Addr().String()} {
		wantError(t, runWith(t, server.Dir, "", "--listen", "127.0.0.1:0", flag))
		expect.EqualFor(t, "untouched after "+flag, bytes.Equal(expect.Must(os.ReadFile(path)), released), true)
	}
	server.Start(t)
	expect.Contains(t, server.Log(), "upgraded", "30 days in "+filepath.Join(server.Dir, "data", "backups"))
}

func TestOpenSSHKnowsTheArcadeAfterItsAlgorithmsChange(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	const onlyECDSA, usual = "HostKeyAlgorithms=ecdsa-sha2-nistp256", "HostKeyAlgorithms=+ssh-ed25519"
	// A client that accepts a new host without asking learns the other key on its second visit.
	for _, change := range [][]string{{usual, usual, onlyECDSA}, {onlyECDSA, usual}} {
		ssh := openSSH(t, nil)
		for _, algorithms := range change {
			// UpdateHostKeys is on by default, but not with a known_hosts file of one's own.
			got := arcadetest.Exec(t, command(t, ssh, "-o", "UpdateHostKeys=yes", "-o", algorithms, "-p", server.Port(), "127.0.0.1", "who"))
			if got.Status != 0 || strings.Contains(got.Err, "WARNING") {
				t.Errorf("%s of %s: %+v", algorithms, change, got)
			}
		}
	}
}

func TestADeletedAccountIsInNoFileOfARunningServer(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	const name, chat = "zebulon", "xylophone"
	leaver, friend := server.As(arcadetest.NewKey(t)).Named(name), server.As(arcadetest.NewKey(t)).Named("friend")
	room := leaver.JSON("host mastermind")
	friend.JSON("join " + room.State.Room)
	room.Do("say " + chat)
	room.Do("guess 1122")
	leaver.JSON("match mastermind --with friend")
	leaver.JSON("join " + newCode(friend, "tournament new mastermind"))
	group := newCode(friend, "group new Office")
	friend.Output("group open " + group)
	leaver.Output("group join " + group)

	readable := func(word string) bool {
		files := expect.Must(filepath.Glob(filepath.Join(server.Dir, "data", "arcade.db*")))
		return slices.ContainsFunc(files, func(path string) bool { return bytes.Contains(expect.Must(os.ReadFile(path)), []byte(word)) })
	}
	expect.Equal(t, readable(name) && readable(chat), true)
	leaver.Output("delete-account " + name)
	expect.EqualFor(t, "the name is readable", readable(name), false)
	expect.EqualFor(t, "the chat is readable", readable(chat), false)
}
