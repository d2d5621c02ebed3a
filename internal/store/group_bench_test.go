package store_test

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"testing"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/tournament"
)

// BenchmarkGroupReport has a target of 100 ms for 500 members and 50 tournaments. Its
// sizes show that the time grows with their product and no faster.
func BenchmarkGroupReport(b *testing.B) {
	for _, db := range databases {
		for _, size := range []struct{ members, tournaments int }{{250, 50}, {500, 25}, {500, 50}, {500, 100}} {
			b.Run(fmt.Sprintf("%s/%dx%d", db.name, size.members, size.tournaments), func(b *testing.B) {
				o := filledGroup(b, storetest.Open(b, db.empty(b)), size.members, size.tournaments)
				for b.Loop() {
					report := expect.Must(o.Report(b.Context(), 0))
					expect.Equal(b, len(report.Rows), size.members)
					expect.Equal(b, report.Table[0].Points, size.members*size.tournaments)
				}
			})
		}
	}
}

func TestAReportSumsASeason(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		best := expect.Must(filledGroup(t, s, 4, 3).Report(t.Context(), 0)).Table[0]
		expect.Equal(t, best.SeasonScore, store.SeasonScore{Points: 12, Tournaments: 3})
	})
}

// filledGroup returns a group whose members have all played in every tournament, and
// have done every lesson and tried every pattern of each game.
func filledGroup(tb testing.TB, s *store.Store, members, tournaments int) group.Organiser {
	tb.Helper()
	ctx, teacher := tb.Context(), visit(tb, newLobby(s), "teacher")
	o := expect.Must(teacher.Groups.New(ctx, "School"))
	var list roster.List
	for i := range members {
		list.Names = append(list.Names, fmt.Sprint("Pupil ", i))
	}
	expect.Must(o.Add(ctx, list))

	for _, g := range gametest.Games() {
		var progress score.Progress
		for _, lesson := range game.CourseOf(g).Lessons {
			progress.Finish(lesson.ID)
		}
		for _, skill := range game.CourseOf(g).Skills {
			progress.Miss(skill.ID)
		}
		name := g.About().Name
		expect.NoError(tb, s.Exec(ctx, fmt.Sprintf(`INSERT INTO learning (player, game, progress) SELECT player, '%s', '%s' FROM members WHERE plays`,
			name, expect.Must(json.Marshal(progress)))))
		expect.Must(o.Assign(ctx, store.Assignment{Game: name, Lessons: progress.Lessons, Puzzles: 10}, store.CountAnew))
	}
	for id := range tournament.ID(tournaments) {
		r := tournament.Schedule{ID: id + 1, Code: codes.NewRoom(), Created: s.Now(), Plan: tournament.Plan{Group: o.Group.Code}}
		expect.NoError(tb, s.CreateTournament(ctx, r, teacher.Account.ID(), netip.IPv6Loopback()))
		expect.NoError(tb, s.Exec(ctx, `UPDATE tournaments SET ended = TRUE WHERE NOT ended`, `DELETE FROM news`,
			fmt.Sprintf(`INSERT INTO entrants (tournament, number, player, name, rejoin, first_round, removed, points)
				SELECT %d, row_number() OVER (ORDER BY player), player, '', 0, 1, FALSE, row_number() OVER (ORDER BY player)
				FROM members WHERE plays`, r.ID)))
	}
	return o
}
