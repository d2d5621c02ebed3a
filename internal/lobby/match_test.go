package lobby_test

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/wording"
)

var anybody = play.MatchRequest{Game: "mastermind"}

func against(name string) play.MatchRequest { return play.MatchRequest{Game: "mastermind", With: name} }

// commit begins a match, and lets its countdown pass.
func (p *player) commit(request play.MatchRequest) *player {
	p.arcade.t.Helper()
	expect.NoError(p.arcade.t, expect.ErrOf(p.PlayMatch(p.ctx, request)))
	p.Seat = p.Visitor.Seat()
	time.Sleep(match.Countdown)
	return p
}

func (p *player) inMatch() play.Sight { return expect.Must(p.Playing().Sight()) }

func (p *player) giveUp() *player {
	expect.NoError(p.arcade.t, p.Resign(p.ctx))
	return p
}

// matches lists the player's as "OPPONENT STATE".
func (p *player) matches() string {
	var all []string
	for _, v := range expect.Must(p.Matches(p.ctx, 10)) {
		all = append(all, fmt.Sprint(wording.ListedOpponent(v), " ", wording.MatchState(v)))
	}
	return strings.Join(all, "; ")
}

func (p *player) rating(class score.Class) string {
	r := expect.Must(p.arcade.store.Rating(p.ctx, store.Ladder{Game: "mastermind", Class: class}, p.Account.ID()))
	return fmt.Sprint(r.Points(), " after ", r.Games)
}

func (p *player) newsKinds() (kinds string) {
	for _, line := range expect.Must(p.arcade.store.News(p.ctx, p.Account.ID())) {
		kinds += string(line.Kind) + " " + line.Other + ";"
	}
	return kinds
}

func (p *player) played() int { return expect.Must(p.History.StatsOf(p.ctx, p.Account.ID()))[1].Played }

func TestAMatchWaitsSealedAndIsRatedOnce(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann").commit(anybody), a.enter("bob")
		expect.Equal(t, ann.inMatch().Match.Lane.Computer, game.Weakest)
		refused(t, expect.ErrOf(ann.Hint(ann.ctx)), "no help in a match")
		refused(t, expect.ErrOf(bob.Watch(bob.ctx, ann.code())), "watch")
		time.Sleep(20 * time.Second)
		first := ann.crack(3).inMatch()
		expect.Equal(t, first.Outcome == nil && !first.Replayable, true)
		refused(t, expect.ErrOf(bob.History.Replay(bob.ctx, first.Game)), "until both have played")
		expect.Equal(t, ann.matches(), "the next player waiting")
		expect.EqualFor(t, "the games in the statistics", ann.played(), 0)

		time.Sleep(match.Life - time.Hour)
		bob.commit(anybody)
		expect.Equal(t, bob.secret(), ann.secret())
		lane := bob.inMatch().Match.Lane
		expect.Equal(t, lane.Done == 0 && lane.Result == nil, true)
		time.Sleep(21 * time.Second)
		expect.Equal(t, bob.inMatch().Match.Lane.Result.Score, 3)
		refused(t, expect.ErrOf(bob.History.Replay(bob.ctx, first.Game)), "until both have played")

		end := bob.crack(2).inMatch()
		expect.Equal(t, end.Match.Tally, match.Tally{Won: 1})
		expect.Equal(t, end.Outcome != nil && end.Replayable, true)
		gain := end.Match.You.Change.Points()
		expect.Equal(t, bob.rating(score.Solo), fmt.Sprint(1500+gain, " after 1"))
		expect.Equal(t, ann.rating(score.Solo), fmt.Sprint(1500-gain, " after 1"))
		expect.Equal(t, ann.matches(), fmt.Sprint("bob lost -", gain))
		expect.Equal(t, ann.newsKinds()+"|"+bob.newsKinds(), "match_lost bob;|")
		expect.Equal(t, [2]int{ann.played(), bob.played()}, [2]int{1, 1})
		expect.NoError(t, expect.ErrOf(bob.History.Replay(bob.ctx, first.Game)))
	})
}

func TestPairingTakesTheNearestRatingAndNeverOnesOwnOrABots(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		strong, weak, fresh, bot := a.enter("strong"), a.enter("weak"), a.enter("fresh"), a.enter("bot")
		strong.commit(against("weak")).crack(1)
		weak.commit(against("strong")).giveUp()
		bot.PlayAsBot()
		bot.commit(anybody).giveUp()

		// Games under way are not taken, so each of these plays first.
		strong.commit(anybody)
		weak.commit(anybody)
		fresh.commit(anybody)
		for _, p := range []*player{strong, weak, fresh} {
			expect.Equal(t, p.giveUp().inMatch().Match.First, true)
		}
		for _, c := range []struct{ player, meets string }{{"newcomer", "fresh"}, {"strong", "weak"}, {"strong", ""}} {
			expect.Equal(t, a.enter(c.player).commit(anybody).giveUp().inMatch().Match.Rival.Name, c.meets)
		}

		other := a.enter("other")
		other.PlayAsBot()
		expect.Equal(t, other.commit(anybody).crack(1).inMatch().Match.Rival.Name, "bot")
		expect.Equal(t, other.rating(score.Solo), "1500 after 0")
		expect.Contains(t, other.rating(score.Bot), "after 1")
	})
}

func TestADroppedLinkKeepsTheGameUntilItsTimeIsUp(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").commit(anybody).crack(6)
		bob := a.enter("bob").commit(anybody)
		begun, code := bob.move("guess "+bob.miss()).shown(), bob.code()
		bob.SignOut()
		bob = a.enter("bob").commit(anybody)
		expect.Equal(t, bob.shown(), begun)
		bob.SignOut()

		script := a.enter("bob")
		script.PlayAsBot()
		refused(t, expect.ErrOf(script.Join(script.ctx, code)), "among people")
		expect.Equal(t, ann.matches(), "bob waiting")
		time.Sleep(room.MatchLimit)
		expect.Contains(t, ann.matches(), "bob won +")
		expect.Equal(t, script.newsKinds(), "match_lost ann;")
	})
}

func TestAFirstGameThatIsLeftStillWaitsForAnOpponent(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		a.enter("ann").commit(anybody).SignOut()
		time.Sleep(2 * room.MatchLimit)
		expect.NoError(t, a.Rooms.Sweep(t.Context(), time.Now()))
		end := a.enter("bob").commit(anybody).crack(5).inMatch().Match
		expect.Equal(t, fmt.Sprint(end.You.Status, " ", end.Rival.Result.Forfeit), "won out_of_time")
	})
}

func TestAChallengeIsPlayedDeclinedOrLapses(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob, cat := a.enter("ann"), a.enter("bob"), a.enter("cat")
		first := ann.commit(against("bob")).crack(2).inMatch()
		expect.Equal(t, bob.matches()+"|"+bob.newsKinds(), "ann your turn|match_waiting ann;")
		asked := expect.Must(bob.Match(bob.ctx, first.Match.ID))
		expect.Equal(t, asked.Rival, match.Side{Player: int64(ann.Account.ID()), Name: "ann"})
		expect.Equal(t, cat.commit(anybody).inMatch().Match.First, true)
		refused(t, cat.Decline(cat.ctx, asked.ID), "no such match")
		refused(t, ann.Decline(ann.ctx, asked.ID), "waits for you")

		expect.NoError(t, bob.Decline(bob.ctx, asked.ID))
		expect.Equal(t, ann.matches()+"|"+ann.newsKinds()+"|"+bob.newsKinds(), "|match_declined bob;|")
		expect.NoError(t, expect.ErrOf(bob.History.Replay(bob.ctx, first.Game)))

		ann.commit(against("bob")).crack(2)
		time.Sleep(match.Life)
		expect.Equal(t, bob.matches(), "")
		expect.NoError(t, a.Rooms.Sweep(t.Context(), time.Now()))
		expect.Contains(t, ann.newsKinds(), "match_expired bob;")
		expect.Equal(t, fmt.Sprint(ann.rating(score.Solo), ", ", ann.played()), "1500 after 0, 0")

		refused(t, expect.ErrOf(ann.PlayMatch(ann.ctx, against("ann"))), "yourself")
		refused(t, expect.ErrOf(ann.PlayMatch(ann.ctx, against("nobody"))), "nobody")
		expect.NoError(t, bob.Account.EditPreferences(bob.ctx, func(p *account.Preferences) { p.NoInvitations = true }))
		refused(t, expect.ErrOf(ann.PlayMatch(ann.ctx, against("bob"))), "turned invitations and challenges off")
	})
}

func TestTwoWhoAskForARematchPlayOneMatchSideBySide(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann"), a.enter("bob")
		expect.Must(ann.PlayMatch(ann.ctx, against("bob")))
		ann.Seat = ann.Visitor.Seat()
		bob.commit(against("ann"))
		ann.move("guess " + ann.miss())
		time.Sleep(200 * time.Millisecond) // bob's clock started a moment after ann's
		expect.Equal(t, bob.crack(1).inMatch().Match.You.Status, match.Waiting)
		expect.Equal(t, bob.inMatch().Match.Lane.Done, 1)
		end := ann.crack(1).inMatch().Match
		expect.Equal(t, fmt.Sprint(end.You.Status, end.Tally), "lost{0 1 0}")

		expect.Must(ann.Do(ann.ctx, play.Rematch, ""))
		expect.Equal(t, expect.Must(bob.Match(bob.ctx, end.ID)).Rechallenged, true)
		expect.NoError(t, bob.Decline(bob.ctx, ann.inMatch().Match.ID))
		expect.NoError(t, a.store.Sweep(t.Context(), time.Now().Add(2*match.Life)))
		expect.Contains(t, bob.matches(), "ann won +")
	})
}

func TestNoAccountEscapesAMatchByLeaving(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").commit(anybody).crack(5)
		bob := a.enter("bob").commit(anybody)
		expect.NoError(t, bob.Account.Delete(bob.ctx, "bob"))
		expect.Contains(t, ann.matches(), "someone won +")

		ann.commit(anybody).crack(5)
		cat := a.enter("cat").commit(anybody)
		expect.NoError(t, ann.Account.Delete(ann.ctx, "ann"))
		end := cat.crack(2).inMatch().Match
		expect.Equal(t, fmt.Sprint(end.You.Status, " ", end.You.Change, " ", wording.Opponent(end.View)), "won <nil> someone")

		// A key that has seen a puzzle never gets it again, under whatever account.
		seen := cat.commit(anybody).crack(1).secret()
		laptop := a.enter("laptop")
		code, _, err := cat.Account.LinkCode(cat.ctx)
		expect.NoError(t, cmp.Or(err, laptop.Account.Link(laptop.ctx, code)))
		expect.NoError(t, a.store.RemoveKey(t.Context(), cat.Account.ID(), "SHA256:laptop"))
		expect.Equal(t, a.enter("laptop").commit(anybody).inMatch().Match.First, true)
		expect.Equal(t, a.enter("dan").commit(anybody).secret(), seen)
	})
}

func TestTheComputerStandsInWhenTooManyGamesWait(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		c := clientOf("ann")
		c.Addr = netip.MustParseAddr("192.0.2.7")
		ann := expect.Must(a.try(c))
		a.enter("bob")
		for range match.MaxWaiting {
			ann.commit(anybody).giveUp()
		}
		refused(t, expect.ErrOf(ann.PlayMatch(ann.ctx, against("bob"))), "too many games wait")
		m := ann.commit(anybody).inMatch().Match
		expect.Equal(t, m.Instead && m.Computer() > 0 && !m.Plan.Rated, true)
	})
}

func TestAnAddressWithTooManyWaitingGamesHindersNoOther(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 500 games on one goroutine")
	}
	inFakeTime(t, func(t *testing.T, a *arcade) {
		for n := range match.MaxWaitingPerAddress {
			rival := fmt.Sprint("rival", n)
			a.enter(rival).SignOut()
			challenger := expect.Must(a.tryFrom(fmt.Sprint("player", n/match.MaxWaiting), "192.0.2.7"))
			challenger.commit(against(rival)).giveUp()
			challenger.SignOut()
		}
		a.enter("bob")
		neighbour := expect.Must(a.tryFrom("ann", "192.0.2.7"))
		refused(t, expect.ErrOf(neighbour.PlayMatch(neighbour.ctx, against("bob"))), "too many games wait")
		expect.Must(a.tryFrom("cat", "192.0.2.8")).commit(against("bob"))
	})
}

func TestAGuestPlaysOnlyTheComputerAndClimbsItsLevels(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		guest := a.enter("")
		refused(t, expect.ErrOf(guest.PlayMatch(guest.ctx, anybody)), "takes an account")
		first := play.MatchRequest{Game: "mastermind", Computer: 1}
		expect.Equal(t, guest.commit(first).giveUp().inMatch().Match.You.Status, match.Lost)
		expect.Equal(t, expect.Must(guest.NextComputer(guest.ctx, "mastermind")), 1)
		end := guest.commit(first).crack(1).inMatch()
		expect.Equal(t, end.Match.You.Status == match.Won && end.Replayable, true)
		expect.Equal(t, end.Match.Next().Computer, 2)

		expect.Must(guest.NewPass(guest.ctx, "gus"))
		expect.Equal(t, guest.matches(), "Computer level 1 won; Computer level 1 lost")
		expect.Equal(t, guest.rating(score.Solo), "1500 after 0")
		expect.Equal(t, expect.Must(guest.History.OverviewOf(guest.ctx, guest.Account.ID()))[1].Beaten, 1)
	})
}

func TestTheLowestUnbeatenComputerIsOffered(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		for _, p := range []*player{a.enter("ann"), a.enter("")} {
			for _, step := range []struct{ beaten, next game.Strength }{{3, 1}, {1, 2}, {1, 2}, {2, 4}, {5, 4}, {4, 5}} {
				end := p.commit(play.MatchRequest{Game: "mastermind", Computer: step.beaten}).crack(1).inMatch()
				expect.Equal(t, end.Match.You.Status, match.Won)
				expect.Equal(t, expect.Must(p.NextComputer(p.ctx, "mastermind")), step.next)
			}
		}
	})
}

func TestAMatchThatIsSolvedButLostIsNoWinInTheStatistics(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann, bob := a.enter("ann").commit(anybody).crack(3), a.enter("bob").commit(anybody).crack(2)
		expect.Equal(t, expect.Must(ann.History.StatsOf(ann.ctx, ann.Account.ID()))[1].Won, 0)
		expect.Equal(t, expect.Must(bob.History.StatsOf(bob.ctx, bob.Account.ID()))[1].Won, 1)
		for past, err := range ann.History.Games(ann.ctx) {
			expect.NoError(t, err)
			company := expect.Must(ann.History.Company(ann.ctx, past))
			expect.Equal(t, wording.Result(past, company).String(), "solved in 3 guesses, place 2 of 2")
		}
	})
}

func TestABeatenComputerStaysBeatenWhenTheMatchLapses(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := a.enter("ann").commit(anybody).crack(1)
		expect.Contains(t, wording.MatchVerdict(ann.inMatch().Match).String(), "You beat Computer level 1!")
		expect.NoError(t, a.store.Sweep(t.Context(), a.store.Now().Add(match.Life+time.Hour)))
		expect.Equal(t, ann.matches(), "")
		expect.Equal(t, expect.Must(ann.NextComputer(ann.ctx, "mastermind")), 2)
	})
}
