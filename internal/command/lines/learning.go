package lines

import (
	"context"
	"io"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// LearnConfig is a session that has started a lesson or puzzles.
type LearnConfig struct {
	In       io.Reader
	Out      io.Writer
	Visitor  *lobby.Visitor
	Run      *learn.Run
	JSON     bool
	Language text.Language
}

// A study is such a session. Unlike a screen it does not stop at a solved board,
// so that there is always a move to make until the end.
type study struct {
	LearnConfig

	// seen is the sight of the last output.
	seen  learn.Sight
	brief bool
}

// A remark is what a line led to, besides the state of the run.
type remark struct {
	// told is what a move did, and verdict what a solved board taught.
	told    []text.Message
	verdict text.Message
	hint    game.Advice
	// objection is why a move was taken back.
	objection  game.Advice
	help, part []text.Message
	// board is set if the board is worth showing, and task if the task is.
	board, task bool
	quit        bool
	err         error
}

var studyVerbs = []game.Term{
	{Text: "hint", Meaning: text.New("a move that leads on, with the reason")},
	{Text: "show", Meaning: text.New("the board and the task")},
	{Text: "new", Meaning: text.New("skips a puzzle, or starts a lesson's board again; after the end, starts over")},
	{Text: "next", Meaning: text.New("the next lesson")},
	{Text: "wait", Meaning: text.New("answers when a rush is over")},
	{Text: "brief [on|off]", Meaning: text.New("leaves the board out after each move, for screen readers")},
	{Text: "help", Meaning: text.New("this list")},
	{Text: "quit", Meaning: text.New("leaves")},
}

// Learn answers each line until "quit", the end of the input or the end of ctx.
func Learn(ctx context.Context, config LearnConfig) error {
	s := &study{LearnConfig: config}
	done := make(chan struct{})
	defer close(done)
	input := readLines(s.In, done)
	for r := (remark{board: true, task: true}); ; {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := s.reply(ctx, r); err != nil || r.quit {
			return err
		}
		var timeUp <-chan time.Time
		if !s.JSON { // a script gets exactly one line for each of its own
			timeUp = s.timeUp()
		}
		select {
		case next, more := <-input:
			if !more {
				return nil
			}
			if r = (remark{err: next.err}); next.err == nil {
				r = s.run(ctx, next.text)
			}
		case <-timeUp:
			r = remark{}
		case <-ctx.Done():
		}
	}
}

// timeUp receives at the end of a rush, and is nil unless one is under way.
func (s *study) timeUp() <-chan time.Time {
	if s.seen.Kind != learn.Rush || s.seen.Over {
		return nil
	}
	return time.After(s.seen.Deadline.Sub(s.Visitor.Now()))
}

func (s *study) run(ctx context.Context, line string) remark {
	if sight := s.Run.Sight(); sight.Solved && !sight.Over && verbOf(line) != "quit" { // the next board could not be had before
		return remark{err: s.Run.Next(ctx)}
	}
	if move, err := game.ReadMove(s.seen.Variant, s.seen.View, line); err != nil {
		return remark{err: err}
	} else if move != nil {
		return s.play(ctx, move)
	}
	word, argument, _ := strings.Cut(strings.Join(game.Words(line), " "), " ")
	switch word = verbOf(word); {
	case word == "show":
		return s.show(argument)
	case word == "brief":
		brief, err := parseSwitch(argument)
		s.brief = brief || s.brief && err != nil
		return remark{told: []text.Message{text.New("Done.")}, err: err}
	case argument != "":
	case word == "hint":
		hint, err := s.Run.Hint(ctx)
		return remark{hint: hint, err: err}
	case word == "new" && s.Run.Sight().Over:
		return s.replace(s.Run.Again(ctx))
	case word == "new":
		return remark{err: s.Run.Next(ctx)}
	case word == "next":
		return s.nextLesson(ctx)
	case word == "wait":
		return s.wait(ctx)
	case word == "help":
		return remark{help: s.help()}
	case word == "quit":
		return remark{told: []text.Message{text.New("Goodbye.")}, quit: true}
	}
	return remark{err: text.Errorf("unknown line %+.40q: use one of %s", line, usages(append(GameTerms(s.seen.Variant), studyVerbs...)))}
}

func usages(terms []game.Term) string {
	all := make([]string, len(terms))
	for i, term := range terms {
		all[i] = term.Text
	}
	return strings.Join(all, ", ")
}

func (s *study) play(ctx context.Context, move engine.Move) remark {
	objection, err := s.Run.Play(ctx, move)
	if err != nil || !objection.Text.IsZero() {
		return remark{objection: objection, err: err}
	}
	now := s.Run.Sight()
	r := remark{told: now.Variant.Tell(s.seen.View, move, now.View), board: !s.brief}
	if now.Solved {
		praise, moral := wording.Solved(now)
		r.verdict = text.Join(" ", praise, moral)
	}
	if now.Solved && !now.Over {
		r.err = s.Run.Next(ctx)
	}
	return r
}

func (s *study) show(words string) remark {
	shower, ok := s.seen.Variant.(game.PartShower)
	if !ok || words == "" {
		return remark{board: true, task: true}
	}
	part, err := shower.ShowPart(s.seen.View, game.Words(words))
	return remark{part: part, board: part == nil, task: part == nil, err: err}
}

func (s *study) nextLesson(ctx context.Context) remark {
	following, ok := s.seen.Following()
	if !ok {
		return remark{err: text.Errorf("no lesson follows this")}
	}
	return s.replace(s.Visitor.Learning.Lesson(ctx, s.seen.Subject.Game, following.ID))
}

func (s *study) replace(run *learn.Run, err error) remark {
	if err == nil {
		s.Run, s.seen = run, learn.Sight{}
	}
	return remark{err: err}
}

func (s *study) wait(ctx context.Context) remark {
	timeUp := s.timeUp()
	if timeUp == nil {
		return remark{task: true}
	}
	select {
	case <-timeUp:
	case <-ctx.Done():
	}
	return remark{}
}

func (s *study) help() (lines []text.Message) {
	for _, term := range append(GameTerms(s.seen.Variant), studyVerbs...) {
		lines = append(lines, text.New("%s: %s", term.Text, term.Meaning))
	}
	return lines
}
