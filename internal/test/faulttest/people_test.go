package faulttest

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestGuestsWhoComeAtOnceGetDifferentNames(t *testing.T) {
	t.Parallel()
	a, b := startPair(t)
	scripts := make([]*arcadetest.Script, 12)
	var arrivals sync.WaitGroup
	for i := range scripts {
		arrivals.Go(func() { scripts[i] = []*arcadetest.Server{a, b}[i%2].As(nil).Named("pupil").JSON("mastermind") })
	}
	arrivals.Wait()
	names := map[string]*arcadetest.Script{}
	for _, s := range scripts {
		names[roomOf(t, s.State).You] = s
	}
	expect.Equal(t, len(names), len(scripts))
	wantRefusal(t, names["guest-pupil-2"].Send("name Pupil"), "taken")
	names["guest-pupil"].Do("quit")
	names["guest-pupil"].End()
	for _, node := range []*arcadetest.Server{a, b} {
		expect.Contains(t, node.As(nil).Named("pupil").Output("name"), "You are guest-pupil.")
	}
}

func TestAPassSignsInAnywhereAndIsNeverWrittenDown(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		var issued struct{ Name, Pass string }
		a.As(nil).Named("anna").Decode("pass --json", &issued)
		expect.Equal(t, issued.Name, "anna")
		for _, key := range []*arcadetest.Key{nil, arcadetest.NewKey(t)} {
			expect.Equal(t, b.As(key).Named(issued.Pass).Output("name"), "You are anna.\n")
		}
		wantFailure(t, b.As(nil).Named(issued.Pass+"s").Run("name"), "pass is wrong")

		b.As(nil).Named(issued.Pass).JSON("mastermind")
		public := a.As(nil).Output("who --json") + a.As(nil).Named(issued.Pass).Output("export") + a.Log() + b.Log()
		if words := strings.SplitN(issued.Pass, "-", 4); strings.Contains(public, strings.Join(words[:3], "-")) {
			t.Errorf("the pass is in:\n%s", public)
		}
	})
}

func TestAPassOpensNoPrivateArcade(t *testing.T) {
	t.Parallel()
	member := arcadetest.NewKey(t)
	server := arcadetest.Start(t, "--allow", arcadetest.KeyFile(t, member))
	var issued struct{ Pass string }
	server.As(member).Decode("pass --json", &issued)
	for _, key := range []*arcadetest.Key{nil, arcadetest.NewKey(t)} {
		expect.Error(t, expect.ErrOf(server.As(key).Named(issued.Pass).Dial()), "private")
	}
	expect.Equal(t, strings.Contains(server.Log(), issued.Pass), false)
}

func TestAnInvitationReachesAnyNode(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann, bob := newPlayer(t, "ann").on(a).JSON("host mastermind --mode coop --unlisted"), b.As(nil).Named("bob").JSON("minesweeper")
		arcadetest.Eventually(t, "the invitation to go out", func() bool { return ann.Send("invite guest-bob").Error == "" })
		var got struct {
			Invitation struct{ From, Room, Mode, Title string }
		}
		arcadetest.Eventually(t, "the invitation to arrive", func() bool {
			expect.NoError(t, json.Unmarshal([]byte(bob.Do("show").Line), &got))
			return got.Invitation.From == "ann"
		})
		expect.Equal(t, got.Invitation.Room+" "+got.Invitation.Mode+" "+got.Invitation.Title, ann.State.Room+" coop Mastermind, Standard")

		bob.Do("decline")
		expect.Contains(t, ann.Do("wait 20").Line, `"declined_by":"guest-bob"`)
	})
}

func TestADeletedAccountLeavesRoomsOnEveryNode(t *testing.T) {
	t.Parallel()
	a, b := startPair(t)
	ann := newPlayer(t, "annika").on(a)
	host := ann.JSON("host mastermind --mode coop")
	bob := newPlayer(t, "bob").on(b).JSON("join " + host.State.Room)
	host.Do("guess 1111")
	host.Do("say my address is")
	awaitCodes(t, bob, "1111")
	ann.Output("delete-account annika")
	arcadetest.Eventually(t, "a newcomer to find nothing of the account", func() bool {
		watcher := b.As(nil).JSON("watch " + host.State.Room)
		defer watcher.Close()
		return !strings.Contains(watcher.State.Line, "annika") && !strings.Contains(watcher.State.Line, "my address")
	})
}

func TestAdminsSeeWhichNodeASessionIsOn(t *testing.T) {
	t.Parallel()
	root := arcadetest.NewKey(t)
	a, b := startPair(t, "--admins", arcadetest.KeyFile(t, root))
	newPlayer(t, "ann").on(b).JSON("mastermind")
	var got struct{ Sessions []struct{ Name, Node string } }
	arcadetest.Eventually(t, "both sessions", func() bool {
		a.As(root).Decode("admin sessions --json", &got)
		return len(got.Sessions) == 2
	})
	expect.Contains(t, got.Sessions[0].Node, ":"+b.Port())
	expect.Contains(t, got.Sessions[1].Node, ":"+a.Port())
}
