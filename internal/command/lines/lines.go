// Package lines plays a game in lines instead of on a screen: in plain text for
// people and screen readers, or in JSON for scripts.
package lines

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// Config is a session that has taken a seat.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Visitor *lobby.Visitor
	Seat    *lobby.Seat
	JSON    bool
	// Language is that of text. JSON is in English.
	Language text.Language
	// ReadSetup reads what a host wants to change, in the words that open a room.
	ReadSetup func(line string, from room.Setup) (room.Setup, error)
}

// An answer is what a line led to, besides the state of the game.
type answer struct {
	// tell returns a sentence or two on what happened. It is put off since only text needs it.
	tell   func() []text.Message
	advice *game.Advice
	review *game.Review
	pass   account.IssuedPass
	// lines are further text, such as the help.
	lines []text.Message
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
	greet(ctx context.Context, sight lobby.Sight) error
	reply(ctx context.Context, sight lobby.Sight, a answer) error
}

type session struct {
	Config

	format format
	// input is nil once it has ended, and ahead has its lines that await their turn.
	input <-chan line
	ahead []line
	// seen is the sight of the last output.
	seen lobby.Sight
	// brief stops text from showing the board after each move.
	brief bool
	asked asked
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
	sight, err := s.Seat.Sight()
	if err != nil {
		return err
	}
	if err := s.format.greet(ctx, sight); err != nil {
		return err
	}
	s.seen = sight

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

// next runs the line whose turn it is, or else waits for input or news. It
// reports whether a reply is due.
func (s *session) next(ctx context.Context, news <-chan struct{}) (_ answer, due bool) {
	if len(s.ahead) > 0 {
		first := s.ahead[0]
		if s.ahead = slices.Delete(s.ahead, 0, 1); first.err != nil {
			return answer{err: first.err}, true
		}
		if err := s.follow(ctx); err != nil {
			return answer{err: err}, true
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
	if !a.quit && a.tell == nil { // the answer to a move shows the board that it was made on
		a.err = cmp.Or(a.err, s.follow(ctx))
	}
	sight, removed := s.Seat.Sight()
	if removed != nil && !s.JSON {
		return removed
	} else if removed != nil {
		a = answer{err: removed}
	}
	if a.err != nil {
		a = answer{err: a.err}
	}
	err := s.format.reply(ctx, sight, a)
	s.seen = sight
	if a.quit {
		s.Seat.Leave(ctx)
	}
	return errors.Join(removed, err)
}
