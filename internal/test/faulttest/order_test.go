package faulttest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// withAdmin runs a test with an admin on one node and players on the other, and
// again with all on one. The flags go to each.
func withAdmin(t *testing.T, flags []string, test func(t *testing.T, admin arcadetest.Visitor, players *arcadetest.Server)) {
	t.Parallel()
	root := newPlayer(t, "teacher")
	flags = append(flags, "--admins", arcadetest.KeyFile(t, root.key))
	t.Run("one node", func(t *testing.T) {
		t.Parallel()
		server := arcadetest.Start(t, flags...)
		test(t, root.on(server), server)
	})
	t.Run("two nodes", func(t *testing.T) {
		t.Parallel()
		a, b := startPair(t, flags...)
		test(t, root.on(a), b)
	})
}

func TestAnAdminKeepsOrderInARoom(t *testing.T) {
	withAdmin(t, nil, func(t *testing.T, admin arcadetest.Visitor, server *arcadetest.Server) {
		ann := newPlayer(t, "ann").on(server).JSON("host " + longGame + " --unlisted")
		code := ann.State.Room
		bob := server.As(nil).Named("bob").JSON("join " + code)
		bob.Do("say rude words")
		ann.Do("say kind words")
		ann.Do("watching off")
		arcadetest.Eventually(t, "the room to be listed with both", func() bool { return strings.Contains(admin.Output("admin rooms"), "ann, guest-bob") })

		var inside struct{ Chat []struct{ Number int } }
		admin.Decode("admin room "+code+" --json", &inside)
		watcher := admin.JSON("admin watch " + code)
		admin.Output(fmt.Sprint("admin delete-message ", code, " ", inside.Chat[0].Number))
		if chat := admin.Output("admin room " + code); strings.Contains(chat, "rude") || !strings.Contains(chat, "kind words") {
			t.Errorf("the room is now:\n%s", chat)
		}
		arcadetest.Eventually(t, "the message to be gone for newcomers", func() bool {
			newcomer := server.As(nil).JSON("join " + code)
			defer newcomer.Write("quit")
			return !strings.Contains(newcomer.State.Line, "rude")
		})

		expect.Contains(t, admin.Output("admin mute guest-bob"), "bob@ from 127.0.0.1")
		wantRefusal(t, bob.Send("say more"), "muted")
		admin.Output("admin rename guest-bob robert")
		awaitRoom(t, ann, "the new name", func(r roomState) bool { return r.seat("guest-robert").Name != "" })
		admin.Output("admin chat off --for 1h exam")
		wantRefusal(t, ann.Send("say hello"), "turned off")
		expect.Contains(t, admin.Output("admin bans"), "chat-off", "mute", "name-lock", "guest-robert")
		admin.Output("admin chat on")
		ann.Do("say hello")

		ann.Do("guess 111111")
		awaitCodes(t, watcher, "111111")
		admin.Output("admin close " + code)
		wantFailure(t, server.As(nil).Run("join "+code), "room")
	})
}

func TestAnAdminLooksAfterInvitesAndData(t *testing.T) {
	withAdmin(t, []string{"--allow", arcadetest.KeyFile(t)}, func(t *testing.T, admin arcadetest.Visitor, server *arcadetest.Server) {
		type invite struct{ ID, Code, By string }
		var made [3]invite
		for i := range made {
			admin.Decode("admin invite --json", &made[i])
		}
		ann := newPlayer(t, "ann").on(server)
		var unused struct{ Invites []invite }
		if admin.Decode("admin invites --json", &unused); len(unused.Invites) != 3 || !slices.Contains(unused.Invites, invite{ID: made[0].ID, By: "teacher"}) {
			t.Fatalf("the invites are %+v", unused)
		}
		admin.Output("admin cancel-invite " + made[0].ID)
		admin.Output("admin cancel-invite " + made[1].Code)
		wantFailure(t, admin.Run("admin cancel-invite "+made[1].ID), "no unused invite")
		wantFailure(t, ann.Named("invite").Run(made[0].Code), "wrong")
		ann.Named("invite").Output(made[2].Code)
		crack(ann.JSON("mastermind"))
		own := ann.Output("export")

		expect.Contains(t, admin.Output("admin invited --json"), `"name":"ann"`)
		admin.Output("admin uninvite ANN")
		expect.Error(t, expect.ErrOf(ann.Dial()), "private")
		expect.Equal(t, admin.Output("admin export ann"), strings.Replace(own, `,"current":true`, "", 1))

		expect.Contains(t, admin.Output("scores mastermind"), "ann")
		admin.Output("admin ban ann")
		if scores := admin.Output("scores mastermind"); strings.Contains(scores, "ann") {
			t.Errorf("a banned player is in:\n%s", scores)
		}
		wantFailure(t, admin.Run("admin delete-account ann"), "--yes")
		admin.Output("admin delete-account ann --yes")
		wantFailure(t, admin.Run("admin export ann"), "no account")
	})
}
