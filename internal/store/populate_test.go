package store_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

// populate leaves something of every kind in a store.
func populate(t *testing.T, s *store.Store) {
	t.Helper()
	ctx, l := t.Context(), newLobby(s)
	ann, bob := visit(t, l, "ann"), visit(t, l, "Bøb")
	mines, pegs := l.Catalog.Games()[0], l.Catalog.Games()[1]
	code, _, err := ann.Account.LinkCode(ctx)
	expect.NoError(t, err)
	expect.NoError(t, visit(t, l, "laptop").Account.Link(ctx, code))
	expect.NoError(t, ann.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Theme = "dark" }))

	for _, g := range l.Catalog.Games() {
		seat := expect.Must(ann.Play(ctx, g, g.Levels()[0]))
		followAdvice(t, seat)
		followAdvice(t, expect.Must(bob.Challenge(ctx, expect.Must(seat.Reward(ctx)).Origin)))
	}
	expect.Must(ann.NewPass(ctx, ""))
	populateEvening(t, ann, bob)
	populateTournament(t, l, ann, bob)
	populateMatches(t, ann, bob)
	populateLearning(t, s, bob)
	populateForfeit(t, bob)
	populateGroup(t, l, ann, bob)
	playLines(ctx, expect.Must(ann.Play(ctx, mines, expect.Must(mines.Parse([]string{"expert", "--no-guess"})))), "flag 1 1", "open 15 8")
	expect.Must(bob.Daily(ctx, mines))

	duel := expect.Must(ann.Host(ctx, room.SetupOf(room.Duel, pegs, pegs.Levels()[0]), true))
	rival := expect.Must(bob.Join(ctx, string(duel.Spec().Code))).(*play.Seat)
	expect.NoError(t, duel.SetCode(ctx, "1234"))
	expect.NoError(t, rival.SetCode(ctx, "6655"))
	playLines(ctx, duel, "guess 6655")
	expect.NoError(t, playLines(ctx, rival, "guess 1243").Say(ctx, "well played, 世界"))

	admin := expect.Must(ann.Account.Admin(ctx))
	expect.NoError(t, admin.Ban(ctx, "198.51.100.0/24", account.Penalty{Reason: "spam"}))
	expect.Must(admin.Mute(ctx, "Bøb", account.Penalty{}))
	expect.Must(l.Accounts.Redeem(ctx, &client.Client{Key: "SHA256:invited"}, expect.Must(admin.Invite(ctx, account.MaxInviteLife)).Code))

	// A fixture is read for years, and the store hides what has expired.
	for _, table := range []string{"games", "matches", "news"} {
		expect.NoError(t, s.Exec(ctx, `UPDATE `+table+` SET expires_at = 9007199254740991 WHERE expires_at > 0`))
	}
}

// followAdvice plays to the end, without the game noting any help.
func followAdvice(t *testing.T, seat *play.Seat) {
	t.Helper()
	for expect.Must(seat.Sight()).Phase != room.Over {
		view := expect.Must(seat.Sight()).View
		expect.Must(seat.Move(t.Context(), expect.Must(expect.Must(seat.Sight()).Rules.Variant.(game.Adviser).Hint(t.Context(), view, nil)).Move))
	}
}

// populateEvening leaves a room that has changed its game, and a race with terms in it.
func populateEvening(t *testing.T, host, rival *lobby.Visitor) {
	t.Helper()
	ctx, mines, pegs := t.Context(), host.Catalog.Games()[0], host.Catalog.Games()[1]
	seat := expect.Must(host.Host(ctx, room.SetupOf(room.Coop, pegs, pegs.Levels()[0]), false))
	other := expect.Must(rival.Join(ctx, string(seat.Spec().Code))).(*play.Seat)
	followAdvice(t, seat)
	race := room.SetupOf(room.Race, mines, expect.Must(mines.Parse([]string{"beginner", "--no-guess"})))
	race.Terms = room.Terms{Limit: 10 * time.Minute, Penalty: 10 * time.Second}
	expect.NoError(t, seat.Change(ctx, race))
	expect.NoError(t, seat.Reveal(ctx, true))
	expect.NoError(t, other.Ready(ctx, true))
	expect.NoError(t, seat.StartNow(ctx))
	arcadetest.Eventually(t, "the race", func() bool { return expect.Must(seat.Sight()).Phase == room.Live })
	expect.NoError(t, other.Resign(ctx))
	sweep(t, seat)
}

// sweep opens every covered cell of a Beginner board, which only a penalty survives.
func sweep(t *testing.T, seat *play.Seat) {
	t.Helper()
	for i := 0; !expect.Must(seat.Sight()).View.Status().Ended(); i++ {
		playLines(t.Context(), seat, fmt.Sprint("open ", 1+i%8, 1+i/8))
	}
}

// runReferee lets tournaments move on until stop is called.
func runReferee(t *testing.T, l *lobby.Lobby) (stop func()) {
	var referee sync.WaitGroup
	ctx, cancel := context.WithCancel(t.Context())
	referee.Go(func() { l.Referee.Run(ctx) })
	return func() {
		cancel()
		referee.Wait()
	}
}

func awaitPhase(t *testing.T, entry play.Play, phase tournament.Phase) {
	t.Helper()
	arcadetest.Eventually(t, string(phase), func() bool {
		return expect.Must(entry.Sight()).Tournament.Phase == phase
	})
}

func changeCourse(t *testing.T, organiser *lobby.Visitor, code string, change tournament.Change) {
	t.Helper()
	ctx := t.Context()
	expect.NoError(t, organiser.Organise(ctx, code, func(o play.Organiser) error { return o.Change(ctx, change) }))
}

// populateTournament leaves one that has had its first round, and waits for its second.
func populateTournament(t *testing.T, l *lobby.Lobby, organiser, player *lobby.Visitor) {
	t.Helper()
	defer runReferee(t, l)()

	ctx, mines := t.Context(), l.Catalog.Games()[0]
	plan := tournament.Plan{Title: "Friday", Rounds: 2, Break: time.Minute, Listed: true}
	plan.Setup = room.SetupOf(room.Heat, mines, expect.Must(mines.Parse([]string{"beginner", "--no-guess"})))
	plan.Setup.Terms = room.Terms{Limit: time.Minute, Penalty: 10 * time.Second}
	code := string(expect.Must(organiser.NewTournament(ctx, plan)))
	entry := expect.Must(player.Join(ctx, code))
	changeCourse(t, organiser, code, tournament.Start)
	awaitPhase(t, entry, tournament.Live)
	changeCourse(t, organiser, code, tournament.Pause)
	sweep(t, player.Seat())
	awaitPhase(t, entry, tournament.Break)
}

// populateGroup leaves a group in its second season. The first had a tournament with
// lives, and the second has one that is played within a week.
func populateGroup(t *testing.T, l *lobby.Lobby, organiser, member *lobby.Visitor) {
	t.Helper()
	defer runReferee(t, l)()

	ctx, mines, pegs := t.Context(), l.Catalog.Games()[0], l.Catalog.Games()[1]
	class := expect.Must(organiser.Groups.New(ctx, "Class 7b"))
	expect.Must(class.Add(ctx, roster.List{Names: []string{"Jürgen Groß", "Ella"}}))
	homework := store.Assignment{Game: mines.About().Name, Lessons: []game.LessonID{game.CourseOf(mines).Lessons[0].ID}, Puzzles: 5}
	expect.Must(class.Assign(ctx, homework, store.CountAnew))
	expect.Must(class.Open(ctx))
	expect.Must(member.Groups.Join(ctx, string(class.Group.Code)))
	pupil := enter(t, l, &client.Client{})
	expect.Must(pupil.Groups.Pick(ctx, string(class.Group.Code), "Ella"))

	plan := tournament.Plan{Title: "Three lives", Rounds: 1, Break: time.Minute}
	plan.Setup = room.SetupOf(room.Heat, mines, expect.Must(mines.Parse([]string{"beginner", "--no-guess"})))
	plan.Setup.Terms = tournament.UsualTerms()
	code := string(expect.Must(class.NewTournament(ctx, plan)))
	careful, careless := expect.Must(pupil.Join(ctx, code)), expect.Must(member.Join(ctx, code))
	changeCourse(t, organiser, code, tournament.Start)
	awaitPhase(t, careful, tournament.Live)
	awaitPhase(t, careless, tournament.Live)
	followAdvice(t, pupil.Seat())
	sweep(t, member.Seat())
	awaitPhase(t, careful, tournament.Over)

	expect.Must(class.NewSeason(ctx))
	plan.Title, plan.Within = "This week", 7*24*time.Hour
	plan.Setup = room.SetupOf(room.Heat, pegs, pegs.Levels()[0])
	plan.Setup.Terms.Limit = time.Minute
	entry := expect.Must(pupil.Join(ctx, string(expect.Must(class.NewTournament(ctx, plan)))))
	awaitPhase(t, entry, tournament.Live)
	followAdvice(t, pupil.Seat())
}

// populateForfeit leaves a game that was won, but counts as a loss for its hint.
func populateForfeit(t *testing.T, v *lobby.Visitor) {
	t.Helper()
	ctx, pegs := t.Context(), v.Catalog.Games()[1]
	seat := playLines(ctx, expect.Must(v.Play(ctx, pegs, pegs.Levels()[0])), "guess 1111")
	for expect.Must(seat.Sight()).Phase == room.Over { // that was the secret
		seat = playLines(ctx, expect.Must(v.Play(ctx, pegs, pegs.Levels()[0])), "guess 1111")
	}
	expect.Must(seat.Hint(ctx))
	followAdvice(t, seat)
}

// populateMatches leaves a rated match that was given up, and a challenge that waits.
func populateMatches(t *testing.T, first, second *lobby.Visitor) {
	t.Helper()
	ctx := t.Context()
	expect.Must(first.PlayMatch(ctx, play.MatchRequest{Game: "mastermind", With: second.Name()}))
	expect.Must(second.PlayMatch(ctx, play.MatchRequest{Game: "mastermind", With: first.Name()}))
	arcadetest.Eventually(t, "the match", func() bool { return expect.Must(second.Seat().Sight()).Phase == room.Live })
	followAdvice(t, first.Seat())
	expect.NoError(t, second.Seat().Resign(ctx))

	expect.Must(first.PlayMatch(ctx, play.MatchRequest{Game: "minesweeper", With: second.Name()}))
	arcadetest.Eventually(t, "the challenge", func() bool { return expect.Must(first.Seat().Sight()).Phase == room.Live })
	followAdvice(t, first.Seat())
}

// populateLearning leaves a lesson done, a pattern missed and a rush.
func populateLearning(t *testing.T, s *store.Store, v *lobby.Visitor) {
	t.Helper()
	ctx, mines := t.Context(), v.Catalog.Games()[0]
	lesson := expect.Must(v.Learning.Lesson(ctx, mines, mines.(game.Teacher).Course().Lessons[0].ID))
	for !lesson.Snapshot().Over {
		if lesson.Snapshot().Solved {
			expect.NoError(t, lesson.Next(ctx))
		}
		expect.Must(lesson.Play(ctx, expect.Must(lesson.Hint(ctx)).Move))
	}
	expect.NoError(t, expect.Must(v.Puzzles(ctx, mines, learn.Drill)).Run.Next(ctx))
	expect.NoError(t, s.OfferRush(ctx, v.Account.ID(), mines.About().Name, score.Solo, 7))
}
