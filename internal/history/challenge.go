package history

import (
	"sort"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Rival is the recorded progress that a challenge is played beside. It is
// immutable, and tells nothing of the moves.
type Rival struct {
	Name    string
	Ranking game.Ranking
	Status  engine.Status
	Score   int64
	Total   int

	steps   []progress
	elapsed time.Duration
}

type progress struct {
	at   time.Duration
	done int
}

// At returns how far the rival had come at a time of their clock.
func (r *Rival) At(clock time.Duration) (done int, status engine.Status) {
	if n := sort.Search(len(r.steps), func(i int) bool { return r.steps[i].at > clock }); n > 0 {
		done = r.steps[n-1].done
	}
	if clock < r.elapsed {
		return done, engine.Playing
	}
	return done, r.Status
}

// Start returns the step that sets one of the replay's boards again.
func (r *Replay) Start(board int) (engine.Step, error) {
	if board < 0 || board >= len(r.Boards) {
		return engine.Step{}, text.Wrap(nil, text.Plural(len(r.Boards), "that game has only %d board", "that game has boards from 1 to %d"))
	}
	start, ok := game.StartOf(r.Rules.Variant, r.Boards[board].Record)
	if !ok {
		return engine.Step{}, text.Errorf("that game has no board to play again: nothing was hidden, or the first move ended it")
	}
	return start, nil
}

// Setup returns that of a challenge on one of the replay's boards.
func (r *Replay) Setup(board int) room.Setup {
	return room.Setup{Mode: room.Challenge, Game: r.Spec.Game, Args: r.Spec.Args, Origin: room.Origin{Game: r.ID, Board: board}}
}

// Rival returns the recording as a rival.
func (r *Recording) Rival() *Rival {
	rival := &Rival{Name: r.Player, Ranking: r.rules.About.Ranking, Status: r.Final.Status(), Score: r.Outcome.Score, elapsed: r.Elapsed}
	state, _ := r.rules.Variant.Start()
	for _, turn := range r.Turns {
		state, _ = turn.Apply(state) // it applied when the recording was made
		step := progress{at: turn.At}
		step.done, rival.Total = state.View().Progress()
		rival.steps = append(rival.steps, step)
	}
	return rival
}
