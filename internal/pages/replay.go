package pages

import (
	"context"
	"image"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

// A replay is the page that plays a finished game back.
type replay struct {
	*app
	playback

	game    *history.Replay
	board   screen.Board
	which   int // the recording on show
	reviews map[int]game.Review
	scene   screen.Scene
	track   image.Rectangle
	seeking bool // the mouse is down on the track
}

// openReplayAt opens a board's replay, paused after the move that a note is about.
func (a *app) openReplayAt(id score.GameID, board int, note screen.Note) {
	a.openReplay(id)
	if p, opened := a.top().(*replay); opened {
		p.choose(min(board, len(p.game.Boards)-1))
		p.seekMove(note.Number)
		p.refresh()
	}
}

// seekMove pauses after the move that has so many before it.
func (p *replay) seekMove(before int) {
	for i, turn := range p.turns {
		if turn.Move == nil {
			continue
		}
		if before == 0 {
			p.seek(i + 1)
			return
		}
		before--
	}
}

func (a *app) openReplay(id score.GameID) { a.ok(a.tryReplay(id)) }

func (a *app) tryReplay(id score.GameID) error {
	r, err := awaitResult(a, func(ctx context.Context) (*history.Replay, error) { return a.Visitor.History.Replay(ctx, id) })
	if err == nil {
		a.push(newReplay(a, r))
	}
	return err
}

func newReplay(a *app, r *history.Replay) *replay {
	p := &replay{app: a, game: r, board: a.newBoard(r.Rules.About.Name), playback: playback{speed: 1}, reviews: map[int]game.Review{}}
	p.choose(0)
	return p
}

func (p *replay) recording() *history.Recording { return p.game.Boards[p.which] }

// choose plays one of the recordings from its start.
func (p *replay) choose(which int) {
	p.which = which
	p.load(p.recording().Turns, p.Visitor.Now())
	if _, asked := p.reviews[which]; asked {
		return
	}
	p.reviews[which] = game.Review{}
	recording := p.recording()
	p.background(func(ctx context.Context) func() {
		review, _ := p.Visitor.History.Review(ctx, p.game.Rules.Variant, recording.Record) // the replay is whole without it
		return func() { p.reviews[which] = review }
	})
}

func (p *replay) refresh() {
	p.advance(p.Visitor.Now())
	r, review := p.recording(), p.reviews[p.which]
	p.scene = screen.Scene{View: r.View(p.played), Elapsed: p.clock(), ReadOnly: true}
	if p.played > 0 {
		p.scene.Latest = r.Turns[p.played-1].Move
	}
	played := slices.DeleteFunc(slices.Clone(review.Notes), func(n game.Note) bool { return n.Turn >= p.played })
	p.scene.Notes = p.placeNotes(played, r.Turns)
	p.show(p.board, p.scene)
}

func (p *replay) commands() []ui.Binding {
	play := text.New("pause")
	if !p.playing() {
		play = text.New("play")
	}
	skip := text.New("skip pauses")
	if p.skips {
		skip = text.New("real time")
	}
	commands := []ui.Binding{
		{Key: ' ', Label: text.New("space"), Meaning: play},
		{Key: screen.KeyLeft, Label: text.Raw("←"), Meaning: text.New("back")},
		{Key: screen.KeyRight, Label: text.Raw("→"), Meaning: text.New("step")},
	}
	// What is wanted next comes first: during a game its pace, and at its end its board.
	pace := []ui.Binding{ui.Bind('s', skip), ui.Bind('+', text.New("faster")), ui.Bind('-', text.New("slower"))}
	board := []ui.Binding{ui.Bind(againKey, text.New("try it")), ui.Bind(challengeKey, text.New("challenge"))}
	if p.played == len(p.turns) {
		pace, board = board, pace
	}
	commands = append(commands, pace...)
	if len(p.game.Boards) > 1 {
		commands = append(commands, ui.Bind('e', text.New("next board")))
	}
	return append(append(commands, board...), ui.Bind('g', text.New("next mark")), ui.Bind('[', text.New("seek back")), ui.Bind(']', text.New("seek on")))
}

func (p *replay) handle(event screen.Event) {
	p.advance(p.Visitor.Now())
	if event.Kind == screen.Press {
		p.seeking = event.At.In(p.track)
	}
	switch {
	case event.Key == 'q' || event.Key == screen.KeyEscape:
		p.pop()
		return
	case event.Key == '?':
		p.seek(p.played)
		p.push(newBoardHelp(p.app, p.game.Rules.About, p.board, p.commands()))
		return
	case p.seeking && event.At.X >= 0 && (event.Kind == screen.Press || event.Kind == screen.Drag):
		span := p.track.Dx() - 1
		p.seek(((event.At.X-p.track.Min.X)*len(p.recording().Turns) + span/2) / span)
	case !p.key(event):
		if note := p.board.Handle(event).Note; note != nil {
			p.seekMove(note.Number)
		}
	}
	p.refresh()
}

func (p *replay) key(event screen.Event) bool {
	total := len(p.recording().Turns)
	switch event.Key {
	case ' ', screen.KeyEnter:
		p.toggle(p.Visitor.Now())
	case screen.KeyLeft, screen.KeyRight, 'h', 'l':
		p.seek(p.played + event.Direction().X)
	case '[':
		p.seek(p.played - total/10 - 1)
	case ']':
		p.seek(p.played + total/10 + 1)
	case screen.KeyHome:
		p.seek(0)
	case screen.KeyEnd:
		p.seek(total)
	case '-':
		p.changeSpeed(-1)
	case '+', '=':
		p.changeSpeed(1)
	case 's':
		p.skip(!p.skips)
	case againKey:
		p.offerBoard(p.openChallenge)
	case challengeKey:
		p.offerBoard(func(origin room.Origin) { p.push(p.newChallenge(origin, p.game.Rival(p.which, "").Name)) })
	case 'e':
		p.choose((p.which + 1) % len(p.game.Boards))
	case 'g':
		p.seekMark()
	default:
		return false
	}
	return true
}

func (p *replay) changeSpeed(by int) {
	p.speed = speeds[min(max(slices.Index(speeds, p.speed)+by, 0), len(speeds)-1)]
}

// offerBoard goes on with the board on show, if that can be played again.
func (p *replay) offerBoard(open func(room.Origin)) {
	if _, err := p.game.Start(p.which); p.ok(err) {
		p.seek(p.played)
		open(room.Origin{Game: p.game.ID, Board: p.which})
	}
}

// seekMark goes to the next guess or mistake, and from the last to the first.
func (p *replay) seekMark() {
	marks := slices.DeleteFunc(slices.Clone(p.reviews[p.which].Notes), func(n game.Note) bool { return !n.Marked })
	if len(marks) == 0 {
		p.notice = ui.Faint.Say(text.New("No move of this game is marked."))
		return
	}
	p.seek(marks[max(slices.IndexFunc(marks, func(n game.Note) bool { return n.Turn >= p.played }), 0)].Turn + 1)
}

func (p *replay) draw(c *screen.Canvas) {
	least, _ := p.board.Size()
	if !p.fits(c, least.Add(image.Pt(0, barRows+statusRows))) {
		return
	}
	if p.playing() {
		p.wakeAt(p.due())
	}
	p.drawTitle(c, text.New("Replay: %s", wording.Title(p.game.Title)), p.players(), text.Raw(string(p.game.ID)))
	boardArea, area := c.Within(body(c, 1)), body(c, 1) // the track has the last row
	bottom := p.board.Draw(&boardArea).Max.Y
	p.drawStatus(c, area, bottom, p.status(area.Dx()))
	p.drawTrack(c, area.Max.Y)
	p.keyBar.Draw(c, &p.look, append(p.commands(), helpKey, ui.Bind('q', text.New("leave"))), 2)
}

// players names the board's player, and in a game played together the others.
func (p *replay) players() text.Message {
	own, mode := p.recording().Player, p.game.Spec.Mode
	if !mode.Shared() {
		return text.Raw(own)
	}
	others := slices.DeleteFunc(each(p.game.Players, func(p room.Player) string { return p.Name }), func(name string) bool { return name == own })
	return text.Join(", ", text.Raw(own), wording.Company(history.Company{Mode: mode, Others: others}))
}

func (p *replay) status(width int) [][]ui.Span {
	if message := p.message(); !message.Text.IsZero() {
		return p.look.WrapEvenly(width, message)
	}
	for _, note := range p.reviews[p.which].Notes {
		if note.Turn == p.played-1 && (note.Marked || !p.playing() && p.played < len(p.turns)) {
			return p.look.WrapEvenly(width, ui.Accent.Say(note.Text))
		}
	}
	if r := p.recording(); p.played == len(r.Turns) {
		return append(p.look.WrapEvenly(width, ui.Accent.Say(wording.Finish(p.game, r))), p.figures(r.Outcome.Facts, width)...)
	}
	return nil
}

// drawTrack draws how far the replay has come, with a ! at each marked move.
func (p *replay) drawTrack(c *screen.Canvas, y int) {
	const widest, labelWidth = 60, 16
	total, window := len(p.recording().Turns), c.Bounds().Dx()
	width := min(window-labelWidth-2, widest)
	left := (window - width - labelWidth) / 2
	p.track = image.Rect(left, y, left+width, y+1)
	column := func(turn int) int { return left + turn*(width-1)/max(total, 1) }

	p.look.Write(c, left, y, ui.Meter(column(p.played)-left+1, width, width, ui.Accent)...)
	for _, note := range p.reviews[p.which].Notes {
		if note.Marked {
			p.look.Write(c, column(note.Turn+1), y, ui.Bad.Say(text.Raw("!")))
		}
	}
	p.look.Write(c, p.track.Max.X+1, y, ui.Plain.Say(text.New("%d/%d", p.played, total)), ui.Space(1), ui.Faint.Say(text.New("%gx", p.speed)))
}
