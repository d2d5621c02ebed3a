package pages

import (
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
)

func TestAReplayTakesAsLongAsItsGame(t *testing.T) {
	// A burst of quick moves, a long think, and a last move at 10.8 s.
	var turns []game.Turn
	for i := range 100 {
		turns = append(turns, game.Turn{At: time.Duration(i) * 8 * time.Millisecond})
	}
	turns = append(turns, game.Turn{At: 10800 * time.Millisecond})
	for _, test := range []struct {
		playback playback
		want     time.Duration
	}{
		{playback{speed: 1}, 10800 * time.Millisecond},
		{playback{speed: 0.5}, 21600 * time.Millisecond},
		{playback{speed: 4}, 2700 * time.Millisecond},
		{playback{speed: 1, skips: true}, 792*time.Millisecond + longestPause},
	} {
		p, start := test.playback, time.Unix(1e9, 0)
		now := start
		for p.load(turns, now); p.playing(); p.advance(now) {
			now = p.due()
		}
		expect.Equal(t, now.Sub(start), test.want)
		expect.Equal(t, p.clock(), 10800*time.Millisecond)
	}
}

func TestAPauseKeepsItsPlaceBetweenMoves(t *testing.T) {
	p, start := playback{speed: 1}, time.Unix(1e9, 0)
	p.load([]game.Turn{{}, {At: 10 * time.Second}}, start)
	p.advance(start.Add(4 * time.Second))
	p.toggle(start.Add(4 * time.Second))
	p.toggle(start.Add(time.Minute))
	p.advance(start.Add(time.Minute + time.Second))
	expect.Equal(t, p.clock(), 5*time.Second)
	expect.Equal(t, p.played, 1)
}
