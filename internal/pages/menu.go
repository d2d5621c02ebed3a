package pages

import (
	"context"
	"fmt"
	"image"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const (
	menuWidth   = 78
	menuColumn  = 36
	emblemRows  = 3
	menuEntries = 5   // rooms and people
	allEntries  = 200 // on the page that has them all
)

// A menu is the page that all others lead back to.
type menu struct {
	*app

	sheet   ui.Sheet
	listing *presence.Listing
	saved   []history.Saved
	dailies map[game.Name]history.DailyState
	// subjects are what a newcomer is offered.
	subjects []learn.Subject
	// loaded is cleared on leaving, since only another page changes what is stored.
	loaded bool
	// zoom is how many times their usual height the pictures have.
	zoom int
}

func newMenu(a *app) *menu {
	m := &menu{app: a, zoom: 1, dailies: map[game.Name]history.DailyState{}}
	m.sheet = ui.Sheet{Look: &a.look, Build: m.build, MaxWidth: menuWidth}
	return m
}

func (m *menu) refresh() {
	if m.listing = m.Visitor.Listing(); m.loaded {
		return
	}
	var err error
	m.saved, err = m.Visitor.History.Unfinished(m.ctx)
	for _, g := range m.Visitor.Catalog.Games() {
		if err == nil && game.Has[game.Daily](g) {
			m.dailies[g.About().Name], err = m.Visitor.History.DailyState(m.ctx, g)
		}
	}
	if err == nil {
		m.subjects, err = m.Visitor.Learning.Subjects(m.ctx)
	}
	m.loaded = m.ok(err)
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
}

// Each step of the zoom takes so many more columns and rows.
const zoomColumns, zoomRows, maxZoom = 36, 10, 3

func zoomFor(c *screen.Canvas) int {
	const usualRows = 26
	if !c.Profile().Pixels() {
		return 1
	}
	room := c.Bounds().Size()
	return 1 + max(min((room.X-menuWidth)/zoomColumns, (room.Y-usualRows)/zoomRows, maxZoom-1), 0)
}

func (m *menu) handle(event screen.Event) {
	switch {
	case m.sheet.Handle(event):
	case event.Key == '?':
		m.push(newArcadeHelp(m.app))
	case event.Key == 'q':
		m.pop()
	}
	if len(m.stack) > 1 {
		m.loaded = false
	}
}

// The menu has pictures from roomyRows up, and space between its parts from tallRows.
const roomyRows, tallRows = 22, 26

func (m *menu) build(s *ui.Sheet) {
	games := m.Visitor.Catalog.Games()
	roomy := s.Width() > 2*menuColumn && s.Height() >= roomyRows
	if roomy {
		s.Picture(m.zoom*ui.BannerHeight, func(c *screen.Canvas) { m.look.Banner(c, "ARCADE") })
	} else {
		s.Centred(ui.Accent.Say(text.Raw("A R C A D E")))
	}
	if s.Height() >= tallRows {
		s.Gap()
	}
	s.Columns(len(games), menuColumn, func(i int) { s.Card(func() { m.buildGame(s, i, games[i], roomy) }) })
	if s.Height() >= tallRows {
		s.Gap()
	}
	s.Columns(2, menuColumn, func(i int) {
		if i == 0 {
			s.Inset(func() { m.buildPages(s) })
		} else if !m.local() {
			s.Inset(func() { m.buildWho(s, m.listing, menuEntries) })
		}
	})
}

func (m *menu) buildGame(s *ui.Sheet, i int, g game.Game, roomy bool) {
	about, last := g.About(), m.Visitor.LastVariant(g)
	if roomy {
		if s.Picture(m.zoom*emblemRows, g.NewBoard().Emblem); s.Height() >= tallRows {
			s.Gap()
		}
		s.Centred(ui.Faint.Say(m.look.Fit(about.Tagline, s.Width())))
		s.Gap()
	}
	s.Button(ui.Button{Key: '1' + screen.Key(i), Label: about.Title, Tone: ui.Strong, Detail: last.Label(), Do: func() {
		m.openPlay(func(ctx context.Context) (play.Play, error) { return m.Visitor.Play(ctx, g, last) })
	}})
	if game.Has[game.Configurable](g) {
		s.Button(ui.Button{Label: text.New("Set up a game"), Do: func() { m.push(newSetup(m.app, g, last)) }})
	}
	if game.Has[game.Daily](g) {
		s.Button(ui.Button{Label: text.New("Daily puzzle"), Detail: m.describeDaily(m.dailies[about.Name]), Do: func() {
			m.openDaily(g, m.dailies[about.Name])
		}})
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

func (m *menu) buildPages(s *ui.Sheet) {
	m.buildInvitation(s)
	switch len(m.saved) {
	case 0:
		m.buildWelcome(s)
	case 1:
		s.Button(ui.Button{Key: 'c', Label: text.New("Continue"), Tone: ui.Good, Detail: wording.Title(m.saved[0].Title), Do: m.resume(m.saved[0])})
	default:
		s.Button(ui.Button{Key: 'c', Label: text.New("Continue"), Tone: ui.Good, Detail: text.Plural(len(m.saved), "%d game", "%d games"), Do: func() {
			m.push(m.newSheet(text.New("Continue"), func(s *ui.Sheet) { s.Card(func() { m.buildSaved(s) }) }))
		}})
	}
	open := func(p func(*app) page) func() { return func() { m.push(p(m.app)) } }
	if !m.local() {
		s.Button(ui.Button{Key: 'r', Label: text.New("Host a room"), Detail: text.New("play together"), Do: open(newHosting)})
		s.Button(ui.Button{Key: 'e', Label: text.New("Enter a code"), Detail: text.New("join, watch"), Do: open(newCodeEntry)})
		s.Button(ui.Button{Key: 'u', Label: text.New("Tournaments"), Do: open(newTournaments)})
	}
	if len(m.subjects) > 0 {
		s.Button(ui.Button{Key: 'p', Label: text.New("Lessons and puzzles"), Do: open(newLearning)})
	}
	s.Button(ui.Button{Key: 's', Label: text.New("Scores"), Do: open(newScores)})
	s.Button(ui.Button{Key: 't', Label: text.New("Statistics"), Do: open(newStats)})
	s.Button(ui.Button{Key: 'o', Label: text.New("Settings"), Detail: text.New("theme, colours"), Do: open(newSettings)})
	s.Button(ui.Button{Key: 'a', Label: text.New("Account"), Detail: text.Raw(m.Visitor.Name()), Do: open(newAccount)})
}

// buildWelcome takes the line that a saved game will have.
func (m *menu) buildWelcome(s *ui.Sheet) {
	if !m.isNewcomer(m.subjects) {
		s.Reserve()
		return
	}
	s.Button(ui.Button{Key: 'n', Label: text.New("New? A lesson, an easy board"), Tone: ui.Good, Do: func() { m.push(m.newWelcome(m.subjects)) }})
}

func (m *menu) buildSaved(s *ui.Sheet) {
	for _, saved := range m.saved {
		s.Button(ui.Button{Label: wording.Title(saved.Title), Detail: wording.ModeName(saved.Mode), Do: m.resume(saved)})
	}
}

func (m *menu) resume(saved history.Saved) func() {
	return func() {
		m.openPlay(func(ctx context.Context) (play.Play, error) { return m.Visitor.Resume(ctx, saved.Room) })
	}
}

// buildWho lists open rooms and then people, up to limit in all.
func (m *menu) buildWho(s *ui.Sheet, listing *presence.Listing, limit int) {
	rooms := listing.Rooms[:min(len(listing.Rooms), (limit+1)/2)]
	people := listing.People[:min(len(listing.People), limit-len(rooms))]
	if len(rooms) > 0 {
		s.Line(ui.Space(3), ui.Faint.Say(text.New("Open rooms:")), ui.Space(1), ui.Strong.Say(text.Raw(fmt.Sprint(len(listing.Rooms)))))
	}
	for _, r := range rooms {
		detail := text.Join(", ", wording.ModeName(r.Mode), text.Raw(strings.Join(r.Players, ", ")))
		s.Button(ui.Button{Label: wording.Title(r.Title), Detail: detail, Do: func() { m.push(newJoinOrWatch(m.app, r)) }})
	}
	s.Line(ui.Space(3), ui.Faint.Say(text.New("Here now:")), ui.Space(1), ui.Strong.Say(text.Raw(fmt.Sprint(len(listing.People)))))
	for _, p := range people {
		doing := wording.DoingBriefly(p.Doing)
		if p.Code == "" && p.Name == m.Visitor.Name() {
			s.Entry(text.Raw(p.Name), doing)
			continue
		}
		s.Button(ui.Button{Label: text.Raw(p.Name), Detail: doing, Do: func() { m.push(m.newPersonPage(p)) }})
	}
	if limit < allEntries && (len(rooms) < len(listing.Rooms) || len(people) < len(listing.People)) {
		s.Button(ui.Button{Key: 'w', Label: text.New("Everyone and every room"), Do: func() {
			m.push(m.newSheet(text.New("Who is here"), func(s *ui.Sheet) { s.Card(func() { m.buildWho(s, m.Visitor.Listing(), allEntries) }) }))
		}})
	}
}
