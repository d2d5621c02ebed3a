package pages

import (
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

const (
	listedOnMenu = 3   // rooms and people
	listedAtMost = 200 // on the page that has them all
	whoKey       = 'w'
)

// buildWho lists open rooms and then people, up to limit in all.
func (m *menu) buildWho(s *ui.Sheet, limit int) {
	listing := m.Visitor.Listing()
	rooms := listing.Rooms[:min(len(listing.Rooms), (limit+1)/2)]
	people := listing.People[:min(len(listing.People), limit-len(rooms))]
	count := func(label text.Message, n int) {
		s.Line(ui.Space(3), ui.Faint.Say(label), ui.Space(1), ui.Strong.Say(text.Raw(strconv.Itoa(n))))
	}

	if len(rooms) > 0 {
		count(text.New("Open rooms:"), len(listing.Rooms))
	}
	for _, r := range rooms {
		detail := text.Join(", ", wording.ModeName(r.Mode), text.Raw(strings.Join(r.Players, ", ")))
		s.Button(ui.Button{Label: wording.Title(r.Title), Detail: detail, Do: func() { m.push(newJoinOrWatch(m.app, r)) }})
	}
	count(text.New("Here now:"), listing.Count())
	for _, p := range people {
		m.buildPerson(s, p)
	}
	if listing.Guests > 0 {
		s.Indent(5, func() { s.Text(ui.Faint.Say(wording.UnlistedGuests(listing.Guests))) })
	}
	if limit < listedAtMost && (len(rooms) < len(listing.Rooms) || len(people) < len(listing.People)) {
		s.Button(ui.Button{Key: whoKey, Label: text.New("Everyone and every room"), Do: m.openWho})
	}
}

func (m *menu) buildPerson(s *ui.Sheet, p presence.Person) {
	doing := wording.DoingBriefly(p.Doing)
	if p.Code == "" && p.Name == m.Visitor.Name() {
		s.Entry(text.Raw(p.Name), doing)
		return
	}
	s.Button(ui.Button{Label: text.Raw(p.Name), Detail: doing, Do: func() { m.push(m.newPersonPage(p)) }})
}

// buildWhoInBrief has one line, with as many of the others' names as fit.
func (m *menu) buildWhoInBrief(s *ui.Sheet) {
	const mostNames = 5
	listing := m.Visitor.Listing()
	names := each(listing.People[:min(len(listing.People), mostNames)], func(p presence.Person) string { return p.Name })
	names = slices.DeleteFunc(names, func(name string) bool { return name == m.Visitor.Name() })

	label := text.Join(" ", text.New("Here now:"), text.Raw(strconv.Itoa(listing.Count())))
	s.Button(ui.Button{Key: whoKey, Label: label, Detail: text.Raw(strings.Join(names, ", ")), Do: m.openWho})
}

func (m *menu) openWho() {
	m.push(m.newSheet(text.New("Who is here"), func(s *ui.Sheet) { s.Card(func() { m.buildWho(s, listedAtMost) }) }))
}
