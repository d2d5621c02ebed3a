package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/match"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// newNews lists all of the player's news.
func newNews(a *app) page {
	if a.Visitor.Guest() {
		return a.newGuestPage(text.New("News"))
	}
	lines, _ := load(a, a.Visitor.History.News)
	a.seeNews(lines)
	p := a.newSheet(text.New("News"), func(s *ui.Sheet) {
		s.Card(func() {
			if len(lines) == 0 {
				s.Text(ui.Faint.Say(text.New("There is no news.")))
			}
			var day score.Day
			for _, line := range lines {
				if score.DayOf(line.At) != day {
					day = score.DayOf(line.At)
					s.Heading(text.Date(line.At))
				}
				s.WholeButton(a.newsButton(line))
			}
		})
	})
	p.sheet.MaxWidth = menuWidth
	return p
}

// isNew reports whether a line is news on this visit.
func (a *app) isNew(line news.Line) bool {
	return line.Seen.IsZero() || !line.Seen.Before(a.arrived) || line.Kind.Waits()
}

// seeNews notes that lines have been shown. If that fails they are shown again.
func (a *app) seeNews(lines []news.Line) {
	unseen := slices.DeleteFunc(slices.Clone(lines), func(line news.Line) bool { return !line.Seen.IsZero() })
	if len(unseen) > 0 {
		a.workers.Go(func() { _ = a.Visitor.History.SeeNews(a.ctx, unseen) })
	}
}

func (a *app) newsButton(line news.Line) ui.Button {
	button := ui.Button{Label: wording.News(line, a.Visitor.Catalog), Do: func() { a.followNews(line) }}
	if a.isNew(line) {
		button.Tone = ui.Good
	}
	return button
}

// followNews opens the page that a line leads to.
func (a *app) followNews(line news.Line) {
	switch line.Kind.Leads() {
	case news.ToMatch:
		a.openMatch(match.ID(line.Subject))
	case news.ToMatches:
		a.push(newMatches(a))
	case news.ToReplay:
		a.openChallengersGame(line)
	case news.ToLeaderboard:
		if g, err := a.Visitor.Catalog.Game(line.Game); a.ok(err) {
			a.push(a.newLeaderboard(g, line.Level, line.Day))
		}
	case news.ToTournament:
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Join(ctx, line.Subject) })
	case news.ToAccount:
		a.push(newAccount(a))
	}
}

// openChallengersGame shows the other's game, or once that has expired the player's own.
func (a *app) openChallengersGame(line news.Line) {
	if a.tryReplay(line.Replay) != nil {
		a.openReplay(score.GameID(line.Subject))
	}
}
