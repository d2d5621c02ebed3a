// Package lines plays a game in lines instead of on a screen: in plain text for
// people and screen readers, or in JSON for scripts.
package lines

import (
	"context"
	"errors"
	"io"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
)

// Config is a session that has taken a seat.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Visitor *lobby.Visitor
	Seat    *lobby.Seat
	JSON    bool
}

// An answer is what a line led to, besides the state of the game.
type answer struct {
	// tell returns a sentence on what happened. It is put off since only text needs it.
	tell   func() string
	advice *game.Advice
	review *game.Review
	// lines are further text, such as the help.
	lines []string
	// board is set if the board is worth showing.
	board bool
	quit  bool
	err   error
}

// A voice writes the session's output.
type voice interface {
	greet(ctx context.Context, sight lobby.Sight) error
	reply(ctx context.Context, sight lobby.Sight, a answer) error
}

type session struct {
	Config

	voice voice
	// seen is the sight of the last output.
	seen lobby.Sight
	// brief stops text from showing the board after each move.
	brief bool
}

// Play answers each line until "quit", the end of the input or the end of ctx.
func Play(ctx context.Context, config Config) error {
	s := &session{Config: config}
	// A script gets exactly one line for each of its own, so only people hear news.
	var news <-chan struct{}
	if s.JSON {
		s.voice = &jsonVoice{session: s}
	} else {
		s.voice, news = &textVoice{session: s}, s.Visitor.Wake()
	}
	sight, err := s.Seat.Sight()
	if err != nil {
		return err
	}
	if err := s.voice.greet(ctx, sight); err != nil {
		return err
	}
	s.seen = sight

	done := make(chan struct{})
	defer close(done)
	for input := readLines(s.In, done); ; {
		var a answer
		select {
		case line, more := <-input:
			if !more {
				return nil
			}
			if a = (answer{err: line.err}); a.err == nil {
				a = s.obey(ctx, line.text)
			}
		case <-news:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := s.reply(ctx, a); err != nil || a.quit {
			return err
		}
	}
}

// reply writes an answer with the present state. It fails if the session can no
// longer be in the room.
func (s *session) reply(ctx context.Context, a answer) error {
	sight, expelled := s.Seat.Sight()
	if expelled != nil && !s.JSON {
		return expelled
	} else if expelled != nil {
		a = answer{err: expelled}
	}
	if a.err != nil {
		a = answer{err: a.err}
	}
	err := s.voice.reply(ctx, sight, a)
	s.seen = sight
	if a.quit {
		s.Seat.Leave(ctx)
	}
	return errors.Join(expelled, err)
}

// gameChanged reports whether there is news of the game itself. While a contest
// gathers, its players are all there is to it.
func gameChanged(before, after lobby.Sight) bool {
	return before.Game != after.Game || before.Phase != after.Phase || before.Version != after.Version ||
		after.Phase == room.Gathering && before.Seq != after.Seq
}

// await returns once the sight differs from the last one written.
func (s *session) await(ctx context.Context, changed func(before, after lobby.Sight) bool) error {
	for {
		if sight, err := s.Seat.Sight(); err != nil || changed(s.seen, sight) {
			return err
		}
		select {
		case <-s.Visitor.Wake():
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
