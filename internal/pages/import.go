package pages

import (
	"context"
	"errors"
	"strings"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// An importPage takes a pasted board, says what it is and offers to play it.
type importPage struct {
	*sheetPage

	// link takes what is typed, and so a paste that the terminal does not mark as one.
	link ui.Editor
	// board or fault is what came of the last attempt.
	board *lobby.Imported
	fault error
}

func (a *app) openImport(link string) {
	p := &importPage{link: ui.Editor{Limit: client.MaxLine}}
	p.sheetPage = a.newSheet(text.New("Paste a board"), p.build)
	a.push(p)
	if link != "" {
		p.read(link)
	}
}

func (p *importPage) build(s *ui.Sheet) {
	s.Card(func() {
		if p.board != nil {
			s.Text(ui.Strong.Say(p.board.Summary))
			s.Gap()
			s.Button(ui.Button{Key: 'p', Label: text.New("Play it, unranked"), Tone: ui.Strong, Do: p.play})
			s.Gap()
			s.Text(ui.Faint.Say(text.New("Or paste another board.")))
			return
		}
		s.Text(ui.Plain.Say(text.New("Paste a board's link, a game id, or a grid with * for each mine.")))
		s.Gap()
		s.Input(text.New("Link"), &p.link, func() { p.read(p.link.Text()) })
		if p.fault != nil {
			s.Gap()
			s.Text(errorSpan(p.fault))
		}
	})
}

func (p *importPage) handle(event screen.Event) {
	switch {
	case event.Kind != screen.Paste:
		p.sheetPage.handle(event)
	case event.Cut:
		p.board, p.fault = nil, text.Errorf("that is too long to paste: save it as a file, and use %s", p.commandForFiles())
	default:
		p.read(event.Lines)
	}
}

func (p *importPage) commandForFiles() string {
	if p.local() {
		return "arcade play import < FILE"
	}
	return "ssh HOST import < FILE"
}

func (p *importPage) read(pasted string) {
	board, err := awaitResult(p.app, func(ctx context.Context) (lobby.Imported, error) {
		return p.Visitor.Import(ctx, strings.NewReader(pasted))
	})
	p.board, p.fault = nil, err
	if errors.Is(p.fault, context.Canceled) {
		p.fault = nil
	} else if p.fault == nil {
		p.board = &board
		p.link.Set("")
	}
}

func (p *importPage) play() {
	p.openPlay(func(ctx context.Context) (play.Play, error) {
		return p.Visitor.Play(ctx, p.board.Game, p.board.Variant)
	})
}
