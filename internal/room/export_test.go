package room

import (
	"time"

	"example.com/arcade/internal/score"
)

// Heat is a mode that only tests have. It shows that a game with a given puzzle,
// start and deadline, sealed until that passes or its room closes, needs only traits.
const Heat Mode = "heat"

func init() {
	modes = append(modes, &Traits{
		Mode: Heat, Seats: 1, Actions: Move | Resign, Puzzle: true, Class: score.Together,
		embargo: func(t *Table, now time.Time) bool { return !t.closed && !t.overdue(now) },
		sealed:  true,
	})
}
