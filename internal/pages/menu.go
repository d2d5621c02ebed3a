package pages

import (
	"fmt"
	"image"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const (
	menuWidth   = 78
	menuColumn  = 36
	emblemRows  = 3
	menuEntries = 5   // rooms and people
	hallEntries = 200 // on the page that has them all
)

// A menu is the page that all others lead back to.
type menu struct {
	*app

	sheet   ui.Sheet
	hall    *lobby.Hall
	saved   []lobby.Saved
	dailies map[game.Name]lobby.DailyState
	// loaded is cleared on leaving, since only another page changes what is stored.
	loaded bool
}

func newMenu(a *app) *menu {
	m := &menu{app: a, dailies: map[game.Name]lobby.DailyState{}}
	m.sheet = ui.Sheet{Build: m.build, MaxWidth: menuWidth}
	return m
}

func (m *menu) refresh() {
	if m.hall = m.Visitor.Hall(); m.loaded {
		return
	}
	var err error
	m.saved, err = m.Visitor.Unfinished(m.ctx)
	for _, g := range m.Visitor.Games() {
		if err == nil {
			m.dailies[g.About().Name], err = m.Visitor.DailyState(m.ctx, g)
		}
	}
	m.loaded = m.ok(err)
}

func (m *menu) draw(c *screen.Canvas) {
	area := body(c, 0)
	area.Min.Y = 0 // the logo is the title
	var advice [][]ui.Span
	if m.Visitor.Guest() {
		const command = "ssh-keygen"
		before, after, _ := strings.Cut(lobby.GuestAdvice, command)
		advice = ui.Wrap(area.Dx(), ui.Plain.Say(before), ui.Accent.Say(command), ui.Plain.Say(after))
	}
	upper := c.Within(image.Rect(0, 0, area.Max.X, area.Max.Y-max(len(advice), 1)))
	m.sheet.Draw(&upper, m.look)
	m.drawStatus(c, area, area.Max.Y, advice)
	m.drawStatus(c, area, area.Max.Y, ui.Wrap(area.Dx(), m.news()))
	m.keyBar.Draw(c, m.look, []screen.Binding{moveKeys, chooseKey, helpKey, bind('q', "quit")}, 2)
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

func (m *menu) build(s *ui.Sheet) {
	const roomyRows, tallRows = 21, 25
	games := m.Visitor.Games()
	roomy := s.Width() > 2*menuColumn && s.Height() >= roomyRows
	if roomy {
		s.Picture(ui.BannerHeight, func(c *screen.Canvas) { m.look.Banner(c, "ARCADE") })
	} else {
		s.Centred(ui.Accent.Say("A R C A D E"))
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
			s.Inset(func() { m.buildHall(s, m.hall, menuEntries) })
		}
	})
}

func (m *menu) buildGame(s *ui.Sheet, i int, g game.Game, roomy bool) {
	about, last := g.About(), m.Visitor.LastVariant(g)
	if roomy {
		s.Picture(emblemRows, m.Boards[about.Name]().Emblem)
		s.Gap()
		s.Centred(ui.Faint.Say(ui.Fit(about.Tagline, s.Width())))
		s.Gap()
	}
	s.Button(ui.Button{Key: '1' + screen.Key(i), Label: about.Title, Tone: ui.Strong, Detail: last.Label(), Do: func() {
		m.sit(m.Visitor.Play(m.ctx, g, last))
	}})
	s.Button(ui.Button{Label: "Set up a game", Do: func() { m.push(newSetup(m.app, g, last)) }})
	s.Button(ui.Button{Label: "Daily puzzle", Detail: m.describeDaily(m.dailies[about.Name]), Do: func() {
		m.sit(m.Visitor.Daily(m.ctx, g))
	}})
}

func (m *menu) describeDaily(d lobby.DailyState) string {
	if m.Visitor.Guest() {
		return "practice"
	}
	state := string(d.Status)
	switch d.Status {
	case engine.Ready:
		state = "new"
	case engine.Playing:
		state = "begun"
	default:
	}
	if d.Streak > 0 {
		return fmt.Sprintf("%s, streak %d", state, d.Streak)
	}
	return state
}

func (m *menu) buildPages(s *ui.Sheet) {
	switch len(m.saved) {
	case 0:
	case 1:
		s.Button(ui.Button{Key: 'c', Label: "Continue", Tone: ui.Good, Detail: m.saved[0].Title, Do: m.resume(m.saved[0])})
	default:
		s.Button(ui.Button{Key: 'c', Label: "Continue", Tone: ui.Good, Detail: count(len(m.saved), "game"), Do: func() {
			m.push(m.newSheet("Continue", func(s *ui.Sheet) { s.Card(func() { m.buildSaved(s) }) }))
		}})
	}
	open := func(p func(*app) page) func() { return func() { m.push(p(m.app)) } }
	if !m.local() {
		s.Button(ui.Button{Key: 'r', Label: "Host a room", Detail: "play together", Do: open(newHosting)})
		s.Button(ui.Button{Key: 'e', Label: "Enter a code", Detail: "join, watch", Do: open(newCodeEntry)})
	}
	s.Button(ui.Button{Key: 's', Label: "Scores", Do: open(newScores)})
	s.Button(ui.Button{Key: 't', Label: "Statistics", Do: open(newStats)})
	s.Button(ui.Button{Key: 'o', Label: "Settings", Detail: "theme, colours", Do: open(newSettings)})
	s.Button(ui.Button{Key: 'a', Label: "Account", Detail: m.Visitor.Name(), Do: open(newAccount)})
}

func (m *menu) buildSaved(s *ui.Sheet) {
	for _, saved := range m.saved {
		s.Button(ui.Button{Label: saved.Title, Detail: modeName(saved.Mode), Do: m.resume(saved)})
	}
}

func (m *menu) resume(saved lobby.Saved) func() {
	return func() { m.sit(m.Visitor.Resume(m.ctx, saved.Room)) }
}

// buildHall lists open rooms and then people, up to limit in all.
func (m *menu) buildHall(s *ui.Sheet, hall *lobby.Hall, limit int) {
	rooms := hall.Rooms[:min(len(hall.Rooms), (limit+1)/2)]
	people := hall.People[:min(len(hall.People), limit-len(rooms))]
	if len(rooms) > 0 {
		s.Line(ui.Faint.Say("   Open rooms: "), ui.Strong.Say(fmt.Sprint(len(hall.Rooms))))
	}
	for _, r := range rooms {
		detail := modeName(r.Mode) + ", " + strings.Join(r.Players, ", ")
		s.Button(ui.Button{Label: r.Title, Detail: detail, Do: func() { m.push(newDoor(m.app, r)) }})
	}
	s.Line(ui.Faint.Say("   Here now: "), ui.Strong.Say(fmt.Sprint(len(hall.People))))
	for _, p := range people {
		doing := strings.TrimPrefix(p.Doing, "playing ")
		if p.Code == "" {
			s.Entry(p.Name, doing)
			continue
		}
		s.Button(ui.Button{Label: p.Name, Detail: doing, Do: func() { m.sit(m.Visitor.Watch(m.ctx, string(p.Code))) }})
	}
	if limit < hallEntries && (len(rooms) < len(hall.Rooms) || len(people) < len(hall.People)) {
		s.Button(ui.Button{Key: 'w', Label: "Everyone and every room", Do: func() {
			m.push(m.newSheet("Who is here", func(s *ui.Sheet) { s.Card(func() { m.buildHall(s, m.Visitor.Hall(), hallEntries) }) }))
		}})
	}
}
