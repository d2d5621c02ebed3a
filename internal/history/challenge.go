package history

import (
	"errors"
	"fmt"
	"sort"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
)

// ErrNoPuzzle refuses to play a game again that leaves nothing to find.
var ErrNoPuzzle = errors.New("game has no puzzle")

// A BoardError refuses a board that a game of so many boards does not have.
type BoardError int

func (e BoardError) Error() string { return fmt.Sprintf("game has %d boards", int(e)) }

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
		return engine.Step{}, BoardError(len(r.Boards))
	}
	start, ok := game.StartOf(r.Rules.Variant, r.Boards[board].Record)
	if !ok {
		return engine.Step{}, ErrNoPuzzle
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
