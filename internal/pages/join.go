package pages

import (
	"context"
	"slices"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// newJoinOrWatch asks what to do with a room from the menu.
func newJoinOrWatch(a *app, r presence.OpenRoom) page {
	return a.newSheet(text.New("Room %s", r.Code), func(s *ui.Sheet) {
		s.Card(func() {
			s.Heading(wording.Title(r.Title))
			s.Text(ui.Plain.Say(wording.ModeSummary(r.Mode)))
			s.Text(ui.Faint.Say(text.New("With %s", strings.Join(r.Players, ", "))))
			s.Gap()
			s.Button(ui.Button{Key: 'p', Label: text.New("Join"), Do: func() { a.join(string(r.Code)) }})
			s.Button(ui.Button{Key: 'w', Label: text.New("Watch"), Do: func() { a.watch(string(r.Code)) }})
		})
	})
}

func (a *app) watch(code string) {
	a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.Watch(ctx, code) })
}

// maxCode is the longest code or id that a field takes.
const maxCode = 64

func newCodeEntry(a *app) page {
	code, rejoin, id := ui.Editor{Limit: maxCode}, ui.Editor{Limit: maxCode}, ui.Editor{Limit: maxCode}
	join := func() {
		claim := play.Claim{Rejoin: codes.ParseSecret(rejoin.Text())}
		if claim.Rejoin == "" {
			a.joinOrOpen(code.Text())
			return
		}
		a.openPlay(func(ctx context.Context) (play.Play, error) { return a.Visitor.JoinAs(ctx, code.Text(), claim) })
	}
	replay := func() { a.openReplay(score.GameID(id.Text())) }
	return a.newSheet(text.New("Enter a code"), func(s *ui.Sheet) {
		s.Card(func() {
			s.Input(text.New("Room code"), &code, join)
			s.Button(ui.Button{Label: text.New("Join"), Do: join})
			s.Button(ui.Button{Label: text.New("Watch"), Do: func() { a.watch(code.Text()) }})
			if a.Visitor.Guest() {
				s.Gap()
				s.Indent(3, func() { s.Text(ui.Faint.Say(text.New("To get your seat back, also give:"))) })
				s.Input(text.New("Rejoin code"), &rejoin, join)
			}
		})
		s.Card(func() {
			s.Input(text.New("Game id"), &id, replay)
			s.Button(ui.Button{Label: text.New("Replay"), Do: replay})
		})
		if slices.ContainsFunc(a.Visitor.Catalog.Games(), game.Has[game.Importer]) {
			s.Card(func() { s.Button(ui.Button{Label: text.New("Paste a board"), Do: func() { a.openImport("") }}) })
		}
	})
}
