package pages

import (
	"context"
	"image"
	"strconv"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// An exercisePage is the page of a lesson, a drill or a rush: a board, and under
// it what to do.
type exercisePage struct {
	*app

	run   *learn.Run
	sight learn.Sight
	board screen.Board
	// attempt changes with each board and wrong move, which clears what was entered.
	attempt int

	// lead is the verdict on the last move.
	lead ui.Span
	// remark, a hint or an objection, stands in for the task. again counts its steps.
	remark game.Advice
	again  int
}

// openRun opens a run's page, in place of the last run's.
func (a *app) openRun(start StartRun) error {
	var run *learn.Run
	err := a.await(func(ctx context.Context) (err error) {
		run, err = start(ctx)
		return err
	})
	if err != nil {
		return err
	}
	if _, replaces := a.top().(*exercisePage); replaces {
		a.stack = a.stack[:len(a.stack)-1]
	}
	a.push(&exercisePage{app: a, run: run, board: run.Sight().Subject.Game.NewBoard()})
	return nil
}

func (p *exercisePage) refresh() {
	p.sight = p.run.Sight()
	marks := p.sight.Task.Prompt
	if !p.remark.Text.IsZero() {
		marks = p.remark.Step(p.again)
	}
	p.show(p.board, screen.Scene{
		Game: strconv.Itoa(p.attempt), View: p.sight.View, ReadOnly: p.sight.Solved || p.sight.Over,
		Proposed: marks.Move, Evidence: marks.Evidence, Mines: marks.Mines, Safe: marks.Safe, Guess: marks.Guess, Axes: marks.Axes,
	})
}

func (p *exercisePage) draw(c *screen.Canvas) {
	least, wanted := p.board.Size()
	if !p.fits(c, least.Add(image.Pt(0, barRows+statusRows))) {
		return
	}
	p.drawTitle(c, p.title(), wording.RunProgress(p.sight))
	area := body(c, 0)
	width := min(area.Dx(), wideSheet)
	lines := p.look.Wrap(width, p.words()...)
	if news := p.message(); !news.Text.IsZero() {
		lines = append(lines, p.look.Wrap(width, news)...)
	}
	// Room for a long task keeps the board still from one sentence to the next.
	const longTask = 240
	rows := max(len(lines), min((longTask+width-1)/width, area.Dy()-min(wanted.Y, area.Dy()*2/3)))
	stage := c.Within(image.Rect(0, area.Min.Y, area.Max.X, max(area.Max.Y-rows, area.Min.Y+least.Y)))
	p.drawStatus(c, area, p.board.Draw(&stage).Max.Y, lines)
	p.keyBar.Draw(c, &p.look, append(p.keys(), helpKey, backKey), 2)
}

func (p *exercisePage) title() text.Message {
	if p.sight.Kind != learn.Rush || p.sight.Over {
		return wording.RunTitle(p.sight)
	}
	left := p.sight.Deadline.Sub(p.Visitor.Now())
	p.wakeAt(p.sight.Deadline.Add(-max(left-1, 0).Truncate(time.Second)))
	return text.Join(" · ", wording.TimeLeft(left), text.New("Rush"))
}

func (p *exercisePage) timeIsUp() bool { return p.sight.Over && p.sight.Kind == learn.Rush }

// words returns the paragraph under the board.
func (p *exercisePage) words() []ui.Span {
	if p.timeIsUp() {
		return []ui.Span{ui.Good.Say(wording.RushResult(p.sight))}
	}
	lead, main, aside := p.lead, wording.Task(p.sight), p.sight.Task.OnScreen
	if p.sight.Solved {
		praise, moral := wording.Solved(p.sight)
		lead, main = ui.Good.Say(praise), moral
	} else if !p.remark.Text.IsZero() {
		step := p.remark.Step(p.again)
		if main, aside = step.Text, (text.Message{}); len(step.More) > 0 {
			aside = text.New("(%c:more)", 'i')
		} else if step.Move == nil {
			aside = text.New("Try again.")
		}
	}
	spans := []ui.Span{ui.Plain.Say(main)}
	if !lead.Text.IsZero() {
		spans = append([]ui.Span{lead, ui.Space(1)}, spans...)
	}
	if !aside.IsZero() {
		spans = append(spans, ui.Space(1), ui.Accent.Say(aside))
	}
	return spans
}

// keys returns those that matter now, the most wanted first.
func (p *exercisePage) keys() []ui.Binding {
	if p.sight.Solved || p.sight.Over {
		return p.commands()
	}
	keys, commands := boardKeys(p.board.Keys()), p.commands()
	if !p.remark.Text.IsZero() {
		return append(commands, keys...)
	}
	return append(keys, commands...)
}

func (p *exercisePage) commands() []ui.Binding {
	enter := func(meaning text.Message) ui.Binding {
		return ui.Binding{Key: screen.KeyEnter, Label: chooseKey.Label, Meaning: meaning}
	}
	switch _, more := p.sight.Following(); {
	case p.timeIsUp(): // not Enter, since the last answer may come late
		return []ui.Binding{ui.Bind('v', text.New("scores")), ui.Bind('n', text.New("again"))}
	case p.sight.Over && more:
		return []ui.Binding{enter(text.New("next lesson")), ui.Bind('e', text.New("easy board")), ui.Bind('n', text.New("again"))}
	case p.sight.Over:
		return []ui.Binding{enter(text.New("puzzles")), ui.Bind('e', text.New("easy board")), ui.Bind('n', text.New("again"))}
	case p.sight.Solved:
		return []ui.Binding{enter(text.New("next"))}
	}
	commands := []ui.Binding{ui.Bind('i', text.New("hint"))}
	if !p.remark.Text.IsZero() {
		commands = append(commands, ui.Binding{Key: screen.KeyEscape, Label: escapeKey.Label, Meaning: text.New("task")})
	}
	if p.sight.Kind == learn.Lesson {
		return append(commands, ui.Bind('n', text.New("restart")))
	}
	return append(commands, ui.Bind('n', text.New("skip")))
}

func (p *exercisePage) handle(event screen.Event) {
	switch {
	case event.Key == 'q':
		p.pop()
	case event.Key == '?':
		p.push(newBoardHelp(p.app, p.sight.Subject.Game.About(), p.board, p.commands()))
	case p.sight.Over:
		p.handleEnd(event)
	case event.Key == 'n' || p.sight.Solved && goesOn(event):
		p.next()
	case p.sight.Solved:
	case event.Key == 'i':
		p.hint()
	case event.Key == screen.KeyEscape:
		p.say(ui.Span{}, game.Advice{})
	default:
		p.act(p.board.Handle(event))
	}
	if len(p.stack) > 0 && p.top() == page(p) {
		p.refresh()
	}
}

func goesOn(event screen.Event) bool {
	return event.Key == screen.KeyEnter || event.Key == ' ' || event.Kind == screen.Press && event.Button == screen.LeftButton
}

// handleEnd takes the events after a lesson or a rush.
func (p *exercisePage) handleEnd(event screen.Event) {
	g := p.sight.Subject.Game
	switch following, more := p.sight.Following(); {
	case event.Key == 'n':
		p.ok(p.openRun(p.run.Again))
	case p.timeIsUp() && event.Key == 'v':
		p.stack[len(p.stack)-1] = p.newRushPage(g)
	case p.timeIsUp():
	case goesOn(event) && more:
		p.lessonOpener(g, following)()
	case goesOn(event):
		p.puzzleOpener(g, learn.Drill)()
	case event.Key == 'e':
		p.easyOpener(p.sight.Subject)()
	}
}

func (p *exercisePage) say(lead ui.Span, remark game.Advice) {
	p.lead, p.remark, p.again = lead, remark, 0
}

func (p *exercisePage) next() {
	if p.ok(p.await(p.run.Next)) {
		p.attempt++
		p.say(ui.Span{}, game.Advice{})
	}
}

func (p *exercisePage) hint() {
	if len(p.remark.Step(p.again).More) > 0 {
		p.again++
		return
	}
	var hint game.Advice
	if p.ok(p.await(func(ctx context.Context) (err error) {
		hint, err = p.run.Hint(ctx)
		return err
	})) {
		p.say(ui.Span{}, hint)
	}
}

func (p *exercisePage) act(action screen.Action) {
	switch {
	case action.Message != "":
		p.notice = ui.Accent.Say(text.Raw(action.Message))
	case action.NewGame:
		p.next()
	case action.Move != nil:
		p.play(action.Move)
	}
}

func (p *exercisePage) play(move engine.Move) {
	var objection game.Advice
	if !p.ok(p.await(func(ctx context.Context) (err error) {
		objection, err = p.run.Play(ctx, move)
		return err
	})) {
		return
	}
	right := ui.Good.Say(text.New("Right."))
	switch now := p.run.Sight(); {
	case !objection.Text.IsZero():
		p.attempt++
		p.say(ui.Bad.Say(text.New("Taken back.")), objection)
	case now.Solved && now.Kind == learn.Rush && !now.Over:
		p.next()
		p.lead = right
	case now.Step != p.sight.Step:
		p.say(right, game.Advice{})
	case !p.remark.Text.IsZero():
		p.say(ui.Span{}, game.Advice{})
	}
}
