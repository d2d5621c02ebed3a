package lobby

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// maxCheckpoints bounds a recording's memory, and so the cost of seeking.
const maxCheckpoints = 64

// ErrNoReplay wraps the reasons why a game that may exist cannot be replayed.
var ErrNoReplay = errors.New("no replay")

// A Replay is a finished game.
type Replay struct {
	ID    score.GameID
	Spec  room.Spec
	Rules room.Rules
	Title string
	// Players are as they stood at the end.
	Players []room.Player
	// Boards has one recording, or after a contest one for each player by place.
	Boards []*Recording
}

// A Recording is one board of a replay. It is immutable.
type Recording struct {
	game.Record

	Outcome game.Outcome

	rules       room.Rules
	stride      int
	checkpoints []engine.State // after 0, stride, 2×stride … turns
}

// Replay loads a finished game by its id.
func (v *Visitor) Replay(ctx context.Context, id score.GameID) (*Replay, error) {
	if err := pace(ctx, v.chores); err != nil {
		return nil, err
	}
	return v.lobby.replay(ctx, score.GameID(parseSecretCode(string(id))))
}

func (l *Lobby) replay(ctx context.Context, id score.GameID) (*Replay, error) {
	log, err := l.store.GameLog(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("%w of %.40q: the game is not over for everyone, has expired, or the id is wrong", ErrNoReplay, id)
	} else if err != nil {
		return nil, err
	}
	t, err := l.fold(log.Spec, log.Events)
	if err != nil {
		return nil, err
	}
	now := l.store.Now()
	if t.Embargoed(now) {
		return nil, fmt.Errorf("%w of today's daily until the day ends, at midnight UTC", ErrNoReplay)
	}
	replay := &Replay{ID: id, Spec: t.Spec, Rules: t.Rules, Title: Title(t.Spec, t.Rules), Players: t.Sight(0, 0, now).Players}
	for i, player := range replay.Players {
		if i > 0 && player.Place == 0 {
			break
		}
		record, _ := t.Record(0, player.ID, now)
		recording, err := newRecording(t.Rules, record)
		if err != nil {
			return nil, err
		}
		replay.Boards = append(replay.Boards, recording)
	}
	if len(replay.Boards) == 0 || len(replay.Boards[0].Turns) == 0 {
		return nil, fmt.Errorf("%w of %s: nothing was played", ErrNoReplay, id)
	}
	return replay, nil
}

func newRecording(rules room.Rules, record game.Record) (*Recording, error) {
	r := &Recording{Record: record, Outcome: rules.Variant.Outcome(record), rules: rules, stride: len(record.Turns)/maxCheckpoints + 1}
	state, err := rules.Variant.Start()
	for i := 0; err == nil && i < len(record.Turns); i++ {
		if i%r.stride == 0 {
			r.checkpoints = append(r.checkpoints, state)
		}
		state, err = record.Turns[i].Apply(state)
	}
	return r, err
}

// View returns the board after that many turns, from 0 to len(Turns).
func (r *Recording) View(turns int) engine.View {
	if turns = max(turns, 0); turns >= len(r.Turns) {
		return r.Final
	}
	state := r.checkpoints[turns/r.stride]
	for _, turn := range r.Turns[turns-turns%r.stride : turns] {
		state, _ = turn.Apply(state) // it applied when the recording was made
	}
	return state.View()
}

// Review comments on a recording. It may take a moment.
func (v *Visitor) Review(ctx context.Context, r *Recording) (game.Review, error) {
	return v.review(ctx, r.rules, r.Record)
}

// Export writes a recording as a file. The empty format means the game's first.
func (r *Recording) Export(w io.Writer, format game.Format) error {
	exporter, ok := r.rules.Variant.(game.Exporter)
	if !ok {
		return fmt.Errorf("%s has no file format: use replay with --json", r.rules.About.Title)
	}
	formats := exporter.Formats()
	if format = game.Format(strings.ToLower(string(format))); format == "" {
		format = formats[0]
	} else if !slices.Contains(formats, format) {
		return fmt.Errorf("unknown format %.20q: use one of %v", format, formats)
	}
	return exporter.Export(w, format, r.Record)
}
