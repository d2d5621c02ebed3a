package lobby_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// opened returns a lobby on the same database that lets anyone in.
func (a *arcade) opened() *lobby.Lobby {
	return lobby.New(lobby.Config{Store: a.store, Games: gametest.Games()})
}

// A class is an open group, with its organiser.
type class struct {
	group.Organiser

	teacher *player
	code    string
}

func (a *arcade) newClass(teacher string, names ...string) class {
	p := a.enter(teacher)
	o := expect.Must(p.Groups.New(p.ctx, "Class"))
	expect.Must(o.Add(p.ctx, roster.List{Names: names}))
	expect.Must(o.Open(p.ctx))
	return class{o, p, string(o.Group.Code)}
}

func (c class) pupil(name string) *player {
	p := c.teacher.arcade.enter("")
	expect.Must(p.Groups.Pick(p.ctx, c.code, name))
	return p
}

func (c class) member(name string) store.Member { return expect.Must(c.Member(c.teacher.ctx, name)) }

func (c class) report() *group.Report {
	return expect.Must(c.teacher.Groups.Report(c.teacher.ctx, c.code, 0))
}

func listed(p *player) (names []string) {
	for _, person := range expect.Must(p.FreshListing(p.ctx)).People {
		names = append(names, person.Name)
	}
	return names
}

func TestAPupilIsSeenOnlyWithinTheirGroup(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		ours, theirs := a.newClass("ada", "Ella", "Ben"), a.newClass("max", "Ella")
		ella, ben, stranger := ours.pupil("ella").start("mastermind"), ours.pupil("Ben"), a.enter("eve").start("mastermind").crack(4)
		otherElla := theirs.pupil("Ella").start("mastermind").crack(3)
		ella.crack(2)
		played := ella.sight().Game

		board := score.Board{Game: "mastermind", Level: "standard", Class: score.Solo}
		for _, span := range []score.Span{score.Today, score.ThisMonth, score.AllTime} {
			expect.Equal(t, names(stranger.scores(board.Game, board.Level, board.Class, span)), "eve")
			among := expect.Must(ours.teacher.History.Among(ours.Group.Code).ScoresBy(t.Context(), board, score.ByScore, span, 10))
			expect.Equal(t, fmt.Sprint(names(among), among.Top[0].Game), fmt.Sprint("Ella", played))
		}
		expect.Equal(t, ben.scores(board.Game, board.Level, board.Class, score.AllTime).Top[0].Game, played)
		expect.Equal(t, fmt.Sprint(listed(stranger), listed(ben)), "[ada eve max] [Ben Ella]")

		for _, outsider := range []*player{stranger, otherElla, theirs.teacher, a.enter("")} {
			refused(t, expect.ErrOf(outsider.History.Replay(outsider.ctx, played)), "only for the members")
			refused(t, expect.ErrOf(outsider.Watch(outsider.ctx, ella.code())), "only for the members")
			refused(t, expect.ErrOf(outsider.Groups.Narrow(outsider.ctx, ours.code)), "only for the members")
		}
		for _, name := range []string{"Ben", ours.code + "/ben"} {
			_, _, err := stranger.Account.Find(t.Context(), name)
			refused(t, err, "no account")
		}
		for _, insider := range []*player{ben, ours.teacher} {
			expect.Must(insider.History.Replay(insider.ctx, played))
			found, _, err := insider.Account.Find(t.Context(), "ELLA")
			expect.NoError(t, err)
			expect.Equal(t, found, ella.Account.ID())
		}
		expect.Equal(t, a.enter("Ella").Name(), "Ella")
	})
}

func TestAPupilSharesRoomsOnlyWithTheirGroup(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c, stranger := a.newClass("ada", "Ella", "Ben", "Mia"), a.enter("eve").host("mastermind", room.Coop)
		ella, mia := c.pupil("Ella").host("mastermind", room.Coop), c.pupil("Mia")
		c.pupil("Ben").join(ella)
		c.teacher.join(ella)
		guest := a.enter("")
		refused(t, expect.ErrOf(guest.Join(guest.ctx, ella.code())), "only for the members")
		expect.Equal(t, len(expect.Must(guest.FreshListing(guest.ctx)).Rooms), 1)
		refused(t, expect.ErrOf(mia.Join(mia.ctx, stranger.code())), "plays only with that group")
		refused(t, stranger.Account.Invite(stranger.ctx, "Mia"), "Mia")

		guest.watch(c.teacher.host("mastermind", room.Coop))
		refused(t, expect.ErrOf(mia.Join(mia.ctx, c.teacher.code())), "plays only with that group")
	})
}

func TestAPickedNameOnlyPlays(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c := a.newClass("ada", "Ella")
		ella, ctx := c.pupil("Ella"), t.Context()
		link, _, err := c.teacher.Account.LinkCode(ctx)
		expect.NoError(t, err)
		_, _, noCode := ella.Account.LinkCode(ctx)
		for _, err := range []error{
			expect.ErrOf(ella.NewPass(ctx, "")), noCode, ella.Account.Link(ctx, link), ella.Account.Rename(ctx, "Emma"),
			ella.Account.Delete(ctx, "Ella"), ella.Account.RemoveKey(ctx, store.RosterKey(ella.Account.ID())),
			expect.ErrOf(ella.Groups.New(ctx, "Mine")), ella.Groups.Quit(ctx, c.code),
		} {
			refused(t, err, "ask the group's organiser")
		}
		refused(t, expect.ErrOf(ella.Groups.Organise(ctx, c.code)), "only the group's organisers")

		root := a.enter("root")
		ella.SignOut()
		expect.Must(root.Groups.Pick(ctx, c.code, "Ella"))
		expect.Equal(t, root.Account.IsAdmin(), false)
		expect.NoError(t, a.admin().Ban(ctx, c.code+"/Ella", account.Penalty{}))
		refused(t, expect.ErrOf(a.enter("").Groups.Pick(ctx, c.code, "Ella")), "banned")
	})
}

func TestOfThoseWhoPickANameAtOnceOneGetsIt(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c := a.newClass("ada", "Ella")
		var picking sync.WaitGroup
		var winners atomic.Int32
		for range 8 {
			p := a.enter("")
			picking.Go(func() {
				if _, err := p.Groups.Pick(p.ctx, c.code, "Ella"); err == nil {
					winners.Add(1)
				} else if !errors.Is(err, account.ErrNameInUse) {
					t.Error(err)
				}
			})
		}
		picking.Wait()
		expect.Equal(t, winners.Load(), 1)
	})
}

func TestAGroupClosesByItself(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		c := a.newClass("ada", "Ella", "Ben")
		time.Sleep(group.OpenTime - time.Second)
		ella := c.pupil("Ella")
		time.Sleep(time.Second)
		late := a.enter("eve")
		refused(t, expect.ErrOf(late.Groups.Pick(late.ctx, c.code, "Ben")), "the group is closed")
		refused(t, expect.ErrOf(late.Groups.Join(late.ctx, c.code)), "the group is closed")
		refused(t, expect.ErrOf(late.Groups.Follow(late.ctx, c.Group.Code)), "the group is closed")
		ella.start("mastermind").crack(2)
	})
}

func TestWrongCodesDoNotKeepAClassOut(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		c, prankster := a.newClass("ada", "Ella", "Ben"), a.enter("")
		elsewhere := a.newClass("max", "Mia")
		c.pupil("Ella")
		for i := range 20 {
			_, _ = prankster.Groups.Find(prankster.ctx, fmt.Sprint("otter-maple-", 100+i))
		}
		refused(t, expect.ErrOf(prankster.Groups.Find(prankster.ctx, elsewhere.code)), "too many wrong codes")
		c.pupil("Ben")
	})
}

func TestMembersAndInvitedKeysDoNotExpire(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c, ctx := a.newClass("ada", "Ella"), t.Context()
		expect.Must(a.enter("bob").Groups.Join(ctx, c.code))
		expect.Must(a.Accounts.Redeem(ctx, clientOf("cat"), expect.Must(a.admin().Invite(ctx, time.Hour)).Code))
		a.enter("cat")
		expect.NoError(t, a.opened().Rooms.Sweep(ctx, a.store.Now().Add(1000*day)))
		var kept []string
		for _, player := range expect.Must(a.store.Players(ctx, 10, 0)) {
			kept = append(kept, player.Name)
		}
		slices.Sort(kept)
		expect.Equal(t, fmt.Sprint(kept), "[Ella ada bob cat]")
	})
}

func TestAGroupKeepsAnOrganiser(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c, ctx := a.newClass("ada", "Ella"), t.Context()
		refused(t, c.teacher.Account.Delete(ctx, "ada"), "would have no organiser")
		refused(t, c.teacher.Groups.Quit(ctx, c.code), "would have no organiser")

		laptop, phone := a.enter("max"), a.enter("phone")
		expect.Must(c.AddOrganiser(ctx, "phone"))
		link, _, err := laptop.Account.LinkCode(ctx)
		expect.NoError(t, err)
		expect.NoError(t, phone.Account.Link(ctx, link))
		empty := expect.Must(c.teacher.Groups.New(ctx, "Empty"))
		expect.NoError(t, c.teacher.Account.Delete(ctx, "ada"))
		expect.Equal(t, fmt.Sprint(expect.Must(laptop.Groups.Report(ctx, c.code, 0)).Organisers), "[max]")
		refused(t, expect.ErrOf(laptop.Groups.Find(ctx, string(empty.Group.Code))), "no group has that code")
	})
}

func TestAFullRosterTakesNoPartOfAList(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		var names []string
		for i := range store.MaxMembers - 1 {
			names = append(names, fmt.Sprint("Pupil ", i))
		}
		c := a.newClass("ada", names...)
		refused(t, expect.ErrOf(c.Add(t.Context(), roster.List{Names: []string{"Ella", "Ben"}})), "at most 500 members")
		expect.Must(a.enter("bob").Groups.Join(t.Context(), c.code))
		refused(t, expect.ErrOf(a.enter("cat").Groups.Join(t.Context(), c.code)), "at most 500 members")
		expect.Equal(t, len(c.report().Rows), store.MaxMembers)
	})
}

// solve plays a puzzle or a lesson's board by its hints, and calls each after every move.
func solve(ctx context.Context, t *testing.T, lesson *play.Lesson, each func()) {
	t.Helper()
	for board := lesson.Run.Snapshot().Board; lesson.Run.Snapshot().Board == board && !lesson.Run.Snapshot().Over; each() {
		now := lesson.Run.Snapshot()
		expect.Must(lesson.Move(ctx, expect.Must(now.Task.Hint(ctx, now.View)).Move))
	}
}

func TestAnOrganiserSeesTheBoardThatAMemberSees(t *testing.T) {
	t.Parallel()
	a := newArcade(t, storetest.OpenSQLite(t))
	c := a.newClass("ada", "Ella")
	ella := c.pupil("Ella")
	expect.NoError(t, ella.Account.EditPreferences(ella.ctx, func(p *account.Preferences) { p.Private = true }))
	watching := expect.Must(c.teacher.Supervise(c.teacher.ctx, c.Organiser, c.member("Ella")))
	compare := func() {
		own, seen := expect.Must(ella.Playing().Sight()), expect.Must(watching.Sight())
		expect.Equal(t, gametest.Fields(seen.Rules.Variant, seen.View), gametest.Fields(own.Rules.Variant, own.View))
		expect.Equal(t, seen.Playable || seen.Concealed, false)
	}
	for _, g := range a.Catalog.Games() {
		solve(ella.ctx, t, expect.Must(ella.Lesson(ella.ctx, g, game.CourseOf(g).Lessons[1].ID)), compare)
		drill := expect.Must(ella.Puzzles(ella.ctx, g, learn.Drill))
		for range 4 {
			solve(ella.ctx, t, drill, compare)
		}
	}
	ella.start("mastermind").deal().move("guess 1111")
	compare()
	expect.Equal(t, ella.sight().Watchers, 1)

	bob := a.enter("bob")
	expect.Must(bob.Groups.Join(bob.ctx, c.code))
	expect.NoError(t, bob.Account.EditPreferences(bob.ctx, func(p *account.Preferences) { p.Private = true }))
	watching = expect.Must(c.teacher.Supervise(c.teacher.ctx, c.Organiser, c.member("bob")))
	expect.Must(expect.Must(bob.Puzzles(bob.ctx, a.Catalog.Games()[0], learn.Drill)).Sight())
	expect.Equal(t, expect.Must(watching.Sight()).Concealed, true)
	bob.start("mastermind")
	expect.Equal(t, expect.Must(watching.Sight()).Concealed, true)
}

func TestAssignedPuzzlesCountFromTheirAssignment(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c, g := a.newClass("ada", "Ella"), expect.Must(a.Catalog.Game("mastermind"))
		ella := c.pupil("Ella")
		drill := expect.Must(ella.Puzzles(ella.ctx, g, learn.Drill))
		solve(ella.ctx, t, drill, func() {})
		for _, counting := range []store.Counting{store.CountAnew, store.CountOn} {
			expect.Must(c.Assign(t.Context(), store.Assignment{Game: "mastermind", Puzzles: 3}, counting))
			solve(ella.ctx, t, drill, func() {})
		}
		expect.Must(drill.Run.Hint(ella.ctx))
		report := c.report()
		expect.Equal(t, report.Rows[0].Tasks[0], group.Task{Game: "mastermind", Solved: 2, Goal: 3})
		expect.Equal(t, fmt.Sprint(len(report.Missed), report.Missed[0].Skill), fmt.Sprint(1, drill.Run.Snapshot().Skill.ID))
	})
}

// account returns a session of a public account that has joined the class.
func (c class) account(name string) *player {
	p := c.teacher.arcade.enter(name)
	expect.Must(p.Groups.Join(p.ctx, c.code))
	return p
}

func TestOneWhoWasRemovedGetsNoFurtherMatchInTheGroup(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		c := a.newClass("ada", "Ella")
		bob := c.account("bob").commit(play.MatchRequest{Game: "mastermind", Group: c.Group.Code}).giveUp()
		next := bob.inMatch().Match.Next()
		expect.NoError(t, c.Remove(c.teacher.ctx, c.member("bob")))
		c.pupil("Ella").commit(play.MatchRequest{Game: "mastermind"}).giveUp()
		refused(t, expect.ErrOf(bob.PlayMatch(bob.ctx, next)), "only for the members")
	})
}

func TestAnOrganiserReadsNoChatFromBeforeTheyCame(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		c, eve := a.newClass("ada"), a.enter("eve").host("mastermind", room.Coop)
		c.account("bob").join(eve)
		expect.NoError(t, eve.Say(eve.ctx, "before"))
		watching := expect.Must(c.teacher.Supervise(c.teacher.ctx, c.Organiser, c.member("bob")))
		expect.Equal(t, len(expect.Must(watching.Sight()).Chat), 0)
		expect.NoError(t, eve.Say(eve.ctx, "after"))
		expect.Equal(t, expect.Must(watching.Sight()).Chat[0].Text, "after")
	})
}

func TestLookingAtALessonChangesNobodysPresence(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ella := a.newClass("ada", "Ella").pupil("Ella")
		g, _ := a.parse("minesweeper")
		lesson := expect.Must(ella.Lesson(ella.ctx, g, game.CourseOf(g).Lessons[0].ID))
		before := a.Rooms.Presence.Session(ella.Account.Session())
		expect.Must(lesson.Sight())
		expect.Equal(t, a.Rooms.Presence.Session(ella.Account.Session()) == before, true)
	})
}

func TestARemovedPupilsNameGoesFromTheBansToo(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		c, admin := a.newClass("ada", "Ella", "Ben"), a.admin()
		for _, name := range []string{"/Ella", "/Ben"} {
			expect.NoError(t, admin.Ban(t.Context(), c.code+name, account.Penalty{}))
		}
		expect.NoError(t, c.Remove(c.teacher.ctx, c.member("Ella")))
		left := expect.Must(admin.Sanctions(t.Context()))
		expect.Equal(t, len(left), 1)
		expect.Equal(t, left[0].Label, "Ben")
	})
}

func TestAStrangerCannotUseUpAnAccountsGroups(t *testing.T) {
	onEachStore(t, func(t *testing.T, a *arcade) {
		eve, ann, ctx := a.enter("eve"), a.enter("ann"), t.Context()
		for range store.MaxUnaskedGroups {
			expect.Must(expect.Must(eve.Groups.New(ctx, "Unasked")).AddOrganiser(ctx, "ann"))
		}
		office := a.newClass("ada", "Ella")
		refused(t, expect.ErrOf(office.AddOrganiser(ctx, "ann")), "must first join this one itself")
		expect.Equal(t, fmt.Sprint(office.report().Organisers), "[ada]")

		expect.Must(ann.Groups.Join(ctx, office.code))
		expect.Must(office.AddOrganiser(ctx, "ann"))
		expect.Equal(t, fmt.Sprint(office.report().Organisers), "[ada ann]")
	})
}
