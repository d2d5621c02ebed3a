package computer

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// Attempt sums the game up as a room would a person's, so that both are judged alike.
func (g Game) Attempt(variant game.Variant) room.Attempt {
	attempt := room.Attempt{
		Moved: len(g.Turns) > 1, Ended: true, Solved: g.Final.Status() == engine.Won, OutOfTime: g.OutOfTime,
		Score: variant.Outcome(g.Record).Score, Time: g.Elapsed, Hits: g.Mistakes,
	}
	start, _ := engine.Replay(variant, []engine.Step{g.Turns[0].Step}) // the game was played from there
	given, _ := game.Closeness(variant, start.View())
	done, total := game.Closeness(variant, g.Final)
	attempt.Done, attempt.Total = done-given, total-given
	return attempt
}
