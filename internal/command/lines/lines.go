// Package lines plays a game in lines instead of on a screen: in plain text for
// people and screen readers, or in JSON for scripts.
package lines

import (
	"context"
	"errors"
	"io"
	"slices"

	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
)

// answerCost is what an answer costs besides its bytes, in the unit of
// [client.Pace.Work].
const answerCost = 2000

// Config is a session that has started a play.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Visitor *lobby.Visitor
	JSON    bool
	// Language is that of text. JSON is in English.
	Language text.Language
}

// An answer is what a line led to, besides the state of the game.
type answer struct {
	play.Answer

	// part is a part of the board that was asked for.
	part []text.Message
	// board is set if the board is worth showing.
	board bool
	// unchanged is set if a wait has ended without news.
	unchanged bool
	quit      bool
	err       error
}

// A format writes the session's output.
type format interface {
	greet(ctx context.Context, sight play.Sight) error
	reply(ctx context.Context, sight play.Sight, a answer) error
}

type session struct {
	Config

	format format
	// input is nil once it has ended, and ahead has its lines that await their turn.
	input <-chan line
	ahead []line
	// seen is the sight of the last output, and played the play that gave it.
	seen   play.Sight
	played play.Play
	// brief stops text from showing the board after each move.
	brief  bool
	asked  asked
	memory memory
}

// Play answers each line until "quit", the end of the input or the end of ctx.
func Play(ctx context.Context, config Config) error {
	s := &session{Config: config}
	// A script gets exactly one line for each of its own, so only people hear news.
	var news <-chan struct{}
	if s.JSON {
		s.format = &jsonFormat{session: s}
	} else {
		s.format, news = &textFormat{session: s}, s.Visitor.Wake()
	}
	sight, err := s.sight()
	if err != nil {
		return err
	}
	if err := s.format.greet(ctx, sight); err != nil {
		return err
	}
	s.seen, s.played = sight, s.Visitor.Playing()

	done := make(chan struct{})
	defer close(done)
	for s.input = readLines(s.In, done); s.input != nil || len(s.ahead) > 0; {
		a, due := s.next(ctx, news)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if !due {
			continue
		}
		if err := s.reply(ctx, a); err != nil || a.quit {
			return err
		}
	}
	return nil
}

func (s *session) sight() (play.Sight, error) { return s.Visitor.Playing().Sight() }

// next runs the line whose turn it is, or else waits for input or news. It
// reports whether a reply is due.
func (s *session) next(ctx context.Context, news <-chan struct{}) (_ answer, due bool) {
	if len(s.ahead) > 0 {
		first := s.ahead[0]
		s.ahead = slices.Delete(s.ahead, 0, 1)
		if first.err != nil {
			return answer{err: first.err}, true
		}
		return s.run(ctx, first.text), true
	}
	select {
	case next, more := <-s.input:
		s.receive(next, more)
	case <-news:
		due = true
	case <-ctx.Done():
	}
	return answer{}, due
}

func (s *session) receive(next line, more bool) {
	if more {
		s.ahead = append(s.ahead, next)
	} else {
		s.input = nil
	}
}

// reply writes an answer with the present state. It fails if the session can no
// longer be in the room.
func (s *session) reply(ctx context.Context, a answer) error {
	sight, removed := s.sight()
	if removed != nil && !s.JSON {
		return removed
	} else if removed != nil {
		a = answer{err: removed}
	}
	if a.err != nil {
		a = answer{err: a.err}
	}
	err := s.format.reply(ctx, sight, a)
	_ = s.Visitor.Pace.Work(ctx, answerCost) // it fails only when the session is ending
	s.seen, s.played = sight, s.Visitor.Playing()
	if a.quit {
		s.Visitor.Leave(ctx)
	}
	return errors.Join(removed, err)
}
