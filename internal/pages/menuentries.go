package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/history"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// buildEntries adds what the menu offers besides a game alone.
func (m *menu) buildEntries(s *ui.Sheet) {
	m.buildNext(s)
	m.buildGroupEntry(s)
	m.buildOpponents(s)
	compete := ui.Button{Key: 'b', Label: text.New("Compete"), Detail: text.New("rooms, scores"), Do: func() { m.push(m.newCompete()) }}
	if m.local() {
		compete.Detail = text.New("Scores")
	}
	s.Button(compete)
	if len(m.subjects) > 0 {
		s.Button(m.entry('p', text.New("Learn"), text.New("lessons, puzzles"), newLearning))
	}
	s.Button(ui.Button{Key: 'x', Label: text.New("More"), Detail: text.New("statistics, settings"), Do: func() { m.push(m.newMore()) }})
}

// entry returns a button that opens a page.
func (m *menu) entry(key screen.Key, label, detail text.Message, open func(*app) page) ui.Button {
	return ui.Button{Key: key, Label: label, Detail: detail, Do: func() { m.push(open(m.app)) }}
}

// competeEntries are those behind "Compete", besides the matches in each game.
func (m *menu) competeEntries() []ui.Button {
	scores := m.entry('s', text.New("Scores"), text.Message{}, newScores)
	if m.local() {
		return []ui.Button{scores}
	}
	return []ui.Button{
		m.entry('d', text.New("Your matches"), text.Message{}, newMatches),
		m.entry('r', text.New("Host a room"), text.New("play together"), newHosting),
		m.entry('e', text.New("Enter a code"), text.New("join, watch"), newCodeEntry),
		m.entry('u', text.New("Tournaments"), text.Message{}, newTournaments),
		scores,
		m.entry('z', text.New("Ratings"), text.Message{}, func(a *app) page { return a.newRatings(m.game) }),
	}
}

// moreEntries are those behind "More".
func (m *menu) moreEntries() []ui.Button {
	entries := []ui.Button{m.entry('t', text.New("Statistics"), text.Message{}, newStats)}
	if !m.local() {
		entries = append(entries, m.entry('y', text.New("News"), text.Message{}, newNews), m.entry('g', text.New("Groups"), text.New("a class, an office"), newGroups))
	}
	return append(entries,
		m.entry('o', text.New("Settings"), text.New("theme, colours"), newSettings),
		m.entry('a', text.New("Account"), text.Raw(m.Visitor.Name()), newAccount))
}

// shortcut lets the keys of the entries behind "Compete" and "More" work from the
// menu itself, so that they cost a regular no extra step.
func (m *menu) shortcut(key screen.Key) {
	for _, entry := range slices.Concat(m.competeEntries(), m.moreEntries()) {
		if key != 0 && entry.Key == key {
			entry.Do()
		}
	}
}

func (m *menu) newCompete() page {
	return m.newSheet(text.New("Compete"), func(s *ui.Sheet) {
		s.Card(func() { m.buildOpponentChoice(s) })
		buildButtons(s, m.competeEntries())
	})
}

func (m *menu) newMore() page {
	return m.newSheet(text.New("More"), func(s *ui.Sheet) { buildButtons(s, m.moreEntries()) })
}

func buildButtons(s *ui.Sheet, buttons []ui.Button) {
	s.Card(func() {
		for _, button := range buttons {
			s.Button(button)
		}
	})
}

// buildNext has one line for what waits: a saved game, or a newcomer's first lesson.
func (m *menu) buildNext(s *ui.Sheet) {
	saved := m.digest.Saved
	resume := ui.Button{Key: 'c', Label: text.New("Continue"), Tone: ui.Good}
	switch {
	case len(saved) == 1:
		resume.Detail, resume.Do = wording.Title(saved[0].Title), m.resume(saved[0])
		s.Button(resume)
	case len(saved) > 1:
		resume.Detail, resume.Do = text.Plural(len(saved), "%d game", "%d games"), func() { m.push(m.newSaved()) }
		s.Button(resume)
	case m.isNewcomer(m.subjects) && m.digest.Latest.ID == "" && !m.strengths.anyBeaten():
		s.Button(ui.Button{Key: 'n', Label: text.New("New? A lesson, an easy board"), Tone: ui.Good, Do: func() { m.push(m.newWelcome(m.subjects)) }})
	default:
		s.Reserve()
	}
}

func (m *menu) newSaved() page {
	return m.newSheet(text.New("Continue"), func(s *ui.Sheet) {
		s.Card(func() {
			for _, saved := range m.digest.Saved {
				s.WholeButton(ui.Button{Label: wording.Title(saved.Title), Detail: wording.ModeName(saved.Mode), Do: m.resume(saved)})
			}
		})
	})
}

func (m *menu) resume(saved history.Saved) func() {
	return func() {
		m.openPlay(func(ctx context.Context) (play.Play, error) { return m.Visitor.Resume(ctx, saved.Room) })
	}
}

// freshNews returns what has happened since the last visit, and what waits for an answer.
func (m *menu) freshNews() []news.Line {
	return slices.DeleteFunc(slices.Clone(m.digest.News), func(line news.Line) bool { return !m.isNew(line) })
}

// newsRows is the most lines of news that the menu shows.
const newsRows = 4

// buildNews adds the fresh news that there is room for, and a way to the rest.
func (m *menu) buildNews(s *ui.Sheet) {
	const leastRows = 2
	m.buildInvitation(s)
	lines := m.freshNews()
	rows := min(max(s.Height()-s.Rows(), leastRows), newsRows)

	shown := lines
	if len(lines) > rows {
		shown = lines[:rows-1]
	}
	for _, line := range shown {
		s.Button(m.newsButton(line))
	}
	if rest := len(lines) - len(shown); rest > 0 {
		s.Button(m.entry('y', text.New("More news (%d)", rest), text.Message{}, newNews))
	}
}
