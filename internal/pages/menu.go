package pages

import (
	"context"
	"image"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const (
	menuWidth  = 78
	menuColumn = 36
	emblemRows = 3
	// The menu has pictures from roomyRows up, and space between its parts from tallRows.
	roomyRows, tallRows = 22, 28
	// Each step of the zoom takes so many more columns and rows.
	zoomColumns, zoomRows, maxZoom = 36, 10, 3
)

// A menu is the page that all others lead back to. It has the games, ways to an
// opponent, and one entry each for competing, for learning and for the rest.
type menu struct {
	*app
	sheet  ui.Sheet
	digest history.Digest
	// game is the one that was played last, in which an opponent is offered.
	game      game.Game
	strengths strengths
	groups    []store.Membership
	// subjects are what a newcomer is offered.
	subjects []learn.Subject
	// loadedAt is [app.pushes] as it was when the menu last read what is stored.
	loadedAt int
	// newsAt is when the last word of news came that the digest has taken in.
	newsAt time.Time
	// newsLines counts those that the logo gives way to. News that comes while the
	// menu is open is left out, or the entries would move under the pointer.
	newsLines int
	// zoom is how many times their usual height the pictures have.
	zoom int
}

func newMenu(a *app) *menu {
	m := &menu{app: a, zoom: 1, game: a.Visitor.Catalog.Games()[0]}
	m.sheet = ui.Sheet{Look: &a.look, Build: m.build, MaxWidth: menuWidth}
	return m
}

func (m *menu) refresh() {
	returned := m.loadedAt != m.pushes
	if !returned && m.digest.Day == score.DayOf(m.Visitor.Now()) && m.newsAt.Equal(m.inbox.news) {
		return
	}
	var subjects []learn.Subject
	var next strengths
	var groups []store.Membership
	digest, ok := load(m.app, func(ctx context.Context) (_ history.Digest, err error) {
		if subjects, err = m.Visitor.Learning.Subjects(ctx); err != nil {
			return history.Digest{}, err
		}
		if next, err = m.nextStrengths(ctx); err != nil {
			return history.Digest{}, err
		}
		if groups, err = m.Visitor.Groups.List(ctx); err != nil {
			return history.Digest{}, err
		}
		return m.Visitor.History.Digest(ctx)
	})
	if !ok {
		return
	}
	if g, err := m.Visitor.Catalog.Game(digest.Latest.Game); err == nil && digest.Latest.ID != m.digest.Latest.ID {
		m.game = g
	}
	m.digest, m.subjects, m.strengths, m.groups = digest, subjects, next, groups
	if returned {
		m.newsLines = min(len(m.freshNews()), newsRows)
	}
	m.loadedAt, m.newsAt = m.pushes, m.inbox.news
	m.seeNews(m.digest.News)
	m.inbox.forgetAnswered(m.digest.News)
}

func (m *menu) draw(c *screen.Canvas) {
	area := body(c, 0)
	area.Min.Y = 0 // the logo is the title
	var advice [][]ui.Span
	if m.Visitor.Guest() {
		advice = m.look.WrapEvenly(area.Dx(), m.look.Highlight(ui.Plain, wording.GuestAdvice(), "ssh-keygen")...)
	}
	upper := c.Within(image.Rect(0, 0, area.Max.X, area.Max.Y-max(len(advice), 1)))
	m.zoom = zoomFor(c)
	m.sheet.MaxWidth = menuWidth + (m.zoom-1)*zoomColumns
	m.sheet.Draw(&upper)
	m.drawStatus(c, area, area.Max.Y, advice)
	m.drawStatus(c, area, area.Max.Y, m.look.WrapEvenly(area.Dx(), m.message()))
	m.keyBar.Draw(c, &m.look, []ui.Binding{moveKeys, chooseKey, helpKey, ui.Bind('q', text.New("quit"))}, 2)

	midnight := score.DayOf(m.Visitor.Now()).Add(1).Start()
	m.wakeAt(midnight) // for the new dailies
}

func zoomFor(c *screen.Canvas) int {
	if !c.Profile().Pixels() {
		return 1
	}
	room := c.Bounds().Size()
	return 1 + max(min((room.X-menuWidth)/zoomColumns, (room.Y-tallRows)/zoomRows, maxZoom-1), 0)
}

func (m *menu) handle(event screen.Event) {
	switch {
	case m.sheet.Handle(event):
	case event.Key == '?':
		m.push(newArcadeHelp(m.app))
	case event.Key == whoKey && !m.local():
		m.openWho()
	case event.Key == 'q':
		m.pop()
	default:
		m.shortcut(event.Key)
	}
}

func (m *menu) build(s *ui.Sheet) {
	wide := s.Width() > 2*menuColumn
	roomy := wide && s.Height() >= roomyRows+max(m.newsLines-1, 0)
	space := func() {
		if s.Height() >= tallRows {
			s.Gap()
		}
	}

	if roomy {
		s.Picture(m.zoom*ui.BannerHeight, func(c *screen.Canvas) { m.look.Banner(c, "ARCADE") })
	} else {
		s.Centred(ui.Accent.Say(text.Raw("A R C A D E")))
	}
	space()
	if wide {
		m.buildWide(s, roomy, space)
	} else {
		m.buildNarrow(s)
	}
}

// buildWide has the games side by side, and who is here beside the other entries.
func (m *menu) buildWide(s *ui.Sheet, roomy bool, space func()) {
	games := m.Visitor.Catalog.Games()
	s.Columns(len(games), menuColumn, func(i int) {
		s.Card(func() {
			if s.Height() >= roomyRows {
				s.Picture(m.zoom*emblemRows, games[i].NewBoard().Emblem)
				space()
				if roomy {
					s.Centred(ui.Faint.Say(m.look.Fit(games[i].About().Tagline, s.Width())))
				}
				s.Gap()
			}
			m.buildGame(s, i)
			m.buildLeader(s, games[i], text.Message{})
		})
	})
	space()
	s.Columns(2, menuColumn, func(i int) {
		if i == 0 {
			s.Inset(func() { m.buildEntries(s) })
		} else if !m.local() {
			s.Inset(func() { m.buildWho(s, listedOnMenu) })
		}
	})
	space()
	s.Expect(newsRows)
	s.Inset(func() { m.buildNews(s) })
}

// buildNarrow fits a phone: the games share a card, and who is here takes one line.
func (m *menu) buildNarrow(s *ui.Sheet) {
	games := m.Visitor.Catalog.Games()
	s.Card(func() {
		for i := range games {
			m.buildGame(s, i)
		}
	})
	s.Inset(func() {
		m.buildEntries(s)
		if !m.local() {
			m.buildWhoInBrief(s)
		}
		m.buildNews(s)
		for _, g := range games {
			m.buildLeader(s, g, g.About().Title)
		}
	})
}

// buildGame offers the ith game alone.
func (m *menu) buildGame(s *ui.Sheet, i int) {
	g := m.Visitor.Catalog.Games()[i]
	about, last := g.About(), m.Visitor.LastVariant(g)
	add := func(b ui.Button) {
		do := b.Do
		b.Do = func() {
			m.game = g
			do()
		}
		s.WholeButton(b)
	}

	add(ui.Button{Key: '1' + screen.Key(i), Label: about.Title, Tone: ui.Strong, Detail: last.Label(), Do: func() {
		m.openPlay(func(ctx context.Context) (play.Play, error) { return m.Visitor.Play(ctx, g, last) })
	}})
	if game.Has[game.Configurable](g) {
		add(ui.Button{Label: text.New("Set up a game"), Do: func() { m.push(newSetup(m.app, g, last)) }})
	}
	if game.Has[game.Daily](g) {
		add(ui.Button{Label: text.New("Daily puzzle"), Detail: m.describeDaily(m.digest.Dailies[about.Name]), Do: func() { m.openDaily(g) }})
	}
}

func (m *menu) describeDaily(d history.DailyState) text.Message {
	if m.Visitor.Guest() {
		return text.New("practice")
	}
	state := game.StatusName(d.Status)
	switch d.Status {
	case engine.Ready:
		state = text.New("new")
	case engine.Playing:
		state = text.New("begun")
	default:
	}
	if d.Streak > 0 {
		return text.New("%s, streak %d", state, d.Streak)
	}
	return state
}

// buildLeader names who leads today's daily. The title is for a line that does not
// stand under its game.
func (m *menu) buildLeader(s *ui.Sheet, g game.Game, title text.Message) {
	leader, found := m.digest.Leaders[g.About().Name]
	if !found {
		s.Reserve()
		return
	}
	detail := title
	if title.IsZero() {
		detail = wording.DailyScore(g.About().Ranking, leader.LeaderboardRow)
	}
	s.Button(ui.Button{Label: text.New("%s leads", leader.Name), Tone: ui.Faint, Detail: detail, Do: func() {
		m.push(m.newLeaderboard(g, score.Daily, m.digest.Day))
	}})
}
