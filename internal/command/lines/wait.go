package lines

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
)

const (
	maxWait = time.Hour
	// maxAhead is how many lines are read past a wait, in search of their end.
	maxAhead = 64
	// A quit that follows a wait within this time was sent ahead, to be run after
	// it. A later one is meant to end the wait.
	sentAhead = 250 * time.Millisecond
)

func (s *session) wait(ctx context.Context, argument string) answer {
	changed := gameChanged
	argument, wholeRoom := strings.CutPrefix(strings.ToLower(argument), "room")
	if wholeRoom {
		changed = roomChanged
	}
	var timeout <-chan time.Time
	if argument != "" {
		seconds, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(argument), "s"), 64)
		if valid := err == nil && 0 <= seconds && seconds <= maxWait.Seconds(); !valid {
			return answer{err: text.Errorf("use wait [room] [SECONDS], with at most %.0f seconds", maxWait.Seconds())}
		}
		timeout = time.After(time.Duration(seconds * float64(time.Second)))
	}
	return s.await(ctx, changed, timeout)
}

// await returns once the sight differs from the last one written, or there is no
// more point in waiting. The lines that arrive meanwhile are kept for afterwards.
func (s *session) await(ctx context.Context, changed func(before, after play.Sight) bool, timeout <-chan time.Time) answer {
	for began := time.Now(); ; {
		sight, err := s.sight()
		// Someone who declines an invitation may be the one who is waited for.
		declined := sight.Spec.Mode.Shared() && s.Visitor.Account.Declined() != s.memory.refused
		if err != nil || declined || changed(s.seen, sight) {
			return answer{err: err}
		}
		if sight.Lesson != nil && (sight.Lesson.Over || sight.Deadline.IsZero()) { // only a rush changes by itself
			return answer{unchanged: true}
		}
		leaving, input := s.input == nil || slices.ContainsFunc(s.ahead, line.quits), s.input
		if leaving && timeout == nil && !canChange(sight) {
			return answer{unchanged: true}
		}
		if len(s.ahead) == maxAhead {
			input = nil
		}
		select {
		case next, more := <-input:
			s.receive(next, more)
			if next.quits() && time.Since(began) > sentAhead {
				return answer{unchanged: true}
			}
		case <-timeout:
			return answer{unchanged: true}
		case <-s.Visitor.Wake():
		case <-ctx.Done():
			return answer{err: context.Cause(ctx)}
		}
	}
}

// canChange reports whether another session is playing or may yet join, or a
// time limit is running.
func canChange(sight play.Sight) bool {
	if sight.Tournament != nil {
		return sight.Tournament.Phase != tournament.Over
	}
	others, joinable := sight.Playing, false
	if sight.You != 0 {
		others, joinable = others-1, sight.Spec.Mode.Shared() && !sight.Locked
	}
	return others > 0 || sight.Phase != room.Over && (joinable || !sight.Deadline.IsZero())
}

// gameChanged reports whether there is news of the game itself. While a contest
// gathers, its players are all there is to it.
func gameChanged(before, after play.Sight) bool {
	return before.Game != after.Game || before.Phase != after.Phase || before.Version != after.Version ||
		after.Phase == room.Gathering && before.Seq != after.Seq || tournamentChanged(before, after) || memberNote(before) != memberNote(after)
}

// memberNote returns what an organiser is told of the member whom they watch, or "".
func memberNote(sight play.Sight) string {
	if sight.Supervised == nil {
		return ""
	}
	return wording.Supervised(sight.Supervised).String()
}

func roomChanged(before, after play.Sight) bool {
	return gameChanged(before, after) || before.Seq != after.Seq || before.Watchers != after.Watchers || !slices.Equal(before.Away, after.Away)
}
