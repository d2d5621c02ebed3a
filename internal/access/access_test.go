package access

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func open(t *testing.T, config Config) *Gate {
	t.Helper()
	gate, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	return gate
}

// verdict names what the gate makes of a key, or of a guest if it is nil.
func verdict(gate *Gate, key *arcadetest.Key, user string) string {
	v := Visitor{Addr: netip.MustParseAddr("10.0.0.1"), User: user}
	if key != nil {
		v.Key = key.Fingerprint()
	}
	role, err := gate.Admit(context.Background(), v)
	if errors.Is(err, ErrDenied) {
		return "denied"
	} else if err != nil {
		return err.Error()
	}
	return map[client.Role]string{client.Player: "player", client.Admin: "admin", client.Invitee: "invitee"}[role]
}

func TestAdmit(t *testing.T) {
	member, admin, invited, stranger := arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t), arcadetest.NewKey(t)
	elsewhere := `from="192.0.2.1" `
	config := Config{
		AdminsFile: arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "admins"), admin.Line(), elsewhere+member.Line()),
		Invited: func(_ context.Context, key client.Fingerprint) (bool, error) {
			return key == invited.Fingerprint(), nil
		},
	}
	public := open(t, config)
	config.AllowFile = arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "allow"),
		elsewhere+stranger.Line(), elsewhere+member.Line(), member.Line())
	private := open(t, config)

	for i, test := range []struct {
		key                   *arcadetest.Key
		user, public, private string
	}{
		{member, "admin", "player", "player"},
		{admin, "ann", "admin", "admin"},
		{invited, "ann", "player", "player"},
		{stranger, "ann", "player", "denied"},
		{nil, "guest", "player", "denied"},
		{stranger, InviteUser, "player", "invitee"},
		{admin, InviteUser, "admin", "invitee"},
		{nil, InviteUser, "player", "denied"},
	} {
		if a, b := verdict(public, test.key, test.user), verdict(private, test.key, test.user); a != test.public || b != test.private {
			t.Errorf("case %d: got %s and %s, want %s and %s", i, a, b, test.public, test.private)
		}
	}
}

func TestOpenRefusesAFileThatCannotBeMeant(t *testing.T) {
	dir := t.TempDir()
	huge := arcadetest.WriteFile(t, filepath.Join(dir, "huge"))
	if err := os.Truncate(huge, maxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		filepath.Join(dir, "missing"):       "missing",
		dir:                                 "not a regular file",
		huge:                                "16 MiB",
		arcadetest.NewKey(t).PrivateFile(t): "line 1: this is a private key",
	} {
		for _, config := range []Config{{AllowFile: path}, {AdminsFile: path}} {
			if _, err := Open(config); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: got %v, want %q", config, err, want)
			}
		}
	}
}

func TestChangesApplyAtOnceAndNeverOpenTheArcade(t *testing.T) {
	t.Parallel()
	first, second := arcadetest.NewKey(t), arcadetest.NewKey(t)
	path := arcadetest.KeyFile(t, first)
	old := time.Now().Add(-time.Hour)
	if err := os.Chtimes(path, old, old); err != nil {
		t.Fatal(err)
	}
	var log bytes.Buffer
	gate := open(t, Config{AllowFile: path, Log: slog.New(slog.NewTextHandler(&log, nil))})
	expect := func(state, want string) {
		t.Helper()
		if got := verdict(gate, first, "") + " " + verdict(gate, second, "") + " " + verdict(gate, nil, ""); got != want {
			t.Errorf("%s: got %s, want %s", state, got, want)
		}
	}
	expect("at first", "player denied denied")
	arcadetest.WriteFile(t, path, second.Line())
	expect("replaced, at the same size", "denied player denied")
	arcadetest.WriteFile(t, path)
	expect("empty", "denied denied denied")
	arcadetest.WriteFile(t, path, first.Line(), "garbage")
	expect("partly broken", "player denied denied")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	expect("missing", "denied denied denied")
	arcadetest.WriteFile(t, path, first.Line(), second.Line())
	expect("back", "player player denied")

	for _, want := range []string{"line 2: not a public key", "unreadable"} {
		if n := strings.Count(log.String(), want); n != 1 {
			t.Errorf("%q is logged %d times:\n%s", want, n, &log)
		}
	}
}

func TestWatchSeesAChangeThatAdmitSawFirst(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	path := arcadetest.KeyFile(t, key)
	gate := open(t, Config{AdminsFile: path})
	arcadetest.WriteFile(t, path)
	if got := verdict(gate, key, ""); got != "player" {
		t.Errorf("the former admin is %s", got)
	}
	ctx, cancel := context.WithTimeout(t.Context(), expect.Patience)
	defer cancel()
	gate.Watch(ctx, cancel)
	if !errors.Is(ctx.Err(), context.Canceled) {
		t.Error("no change was reported")
	}
}
