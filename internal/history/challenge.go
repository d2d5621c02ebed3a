package history

import (
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A Rival is the recorded progress that a challenge is played beside. It is
// immutable, and tells nothing of the moves.
type Rival struct {
	room.Trace
	Name string
	// Own is set if the game was the challenger's own, played alone.
	Own     bool
	Ranking game.Ranking
	Score   int64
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
	return &Rival{Trace: room.TraceOf(r.rules.Variant, r.Record), Name: r.Player, Ranking: r.rules.About.Ranking, Score: r.Outcome.Score}
}

// Rival returns one of the boards as a rival for the player with a name. A board that
// several played together is credited to them all.
func (r *Replay) Rival(board int, challenger string) *Rival {
	rival := r.Boards[board].Rival()
	if r.Spec.Mode.Together() {
		names := make([]string, len(r.Players))
		for i, player := range r.Players {
			names[i] = player.Name
		}
		rival.Name = strings.Join(names, " & ")
	}
	rival.Own = rival.Name == challenger
	return rival
}
