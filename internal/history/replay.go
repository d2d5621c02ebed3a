package history

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// maxCheckpoints bounds a recording's memory, and so the cost of seeking.
const maxCheckpoints = 64

// errNoReplay is the cause of every refusal that is about the game asked for.
var errNoReplay = errors.New("no replay")

// A Replay is a finished game.
type Replay struct {
	ID    score.GameID
	Spec  room.Spec
	Rules room.Rules
	Title room.Title
	// Players are as they stood at the end.
	Players []room.Player
	// Boards has one recording, or after a contest one for each player by place.
	Boards []*Recording
	// Field is the number of players whom the places are among.
	Field int

	lineup room.Lineup
}

// A Recording is one board of a replay. It is immutable.
type Recording struct {
	game.Record

	Outcome game.Outcome
	// Place counts from 1 in a contest or a tournament's round.
	Place int

	rules       room.Rules
	stride      int
	checkpoints []engine.State // after 0, stride, 2×stride … turns
}

// Replay loads a finished game by its id.
func (h Reader) Replay(ctx context.Context, id score.GameID) (*Replay, error) {
	if err := h.Pace.Costly(ctx); err != nil {
		return nil, err
	}
	return h.replay(ctx, score.GameID(codes.ParseSecret(string(id))))
}

func (h Reader) replay(ctx context.Context, id score.GameID) (*Replay, error) {
	return pool.Run(ctx, h.Replays, pool.Replay, func(ctx context.Context) (*Replay, error) { return h.load(ctx, id) })
}

func (h Reader) load(ctx context.Context, id score.GameID) (*Replay, error) {
	log, err := h.Store.GameLog(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, text.Wrap(errNoReplay, text.New("no replay of %.40q: the game is not over for everyone, has expired, or the id is wrong", id))
	} else if err != nil {
		return nil, err
	}
	if err := h.Store.MaySeeRoom(ctx, log.Spec.ID, h.Player()); err != nil {
		return nil, err
	}
	t, err := room.Fold(log, h.Catalog.Rules)
	if err != nil {
		return nil, err
	}
	now := h.Store.Now()
	if t.Sealed(now) {
		return nil, text.Wrap(errNoReplay, t.Spec.Mode.Traits().NoReplayYet)
	}
	replay := &Replay{ID: id, Spec: t.Spec, Rules: t.Rules, Title: room.TitleOf(t.Spec, t.Rules), Players: t.Sight(0, 0, now).Players, lineup: t.Lineup()}
	for i, player := range replay.Players {
		if i > 0 && player.Place == 0 {
			break
		}
		record, _ := t.Record(0, player.ID, now)
		recording, err := newRecording(t.Rules, record)
		if err != nil {
			return nil, err
		}
		recording.Place = player.Place
		replay.Boards = append(replay.Boards, recording)
	}
	if len(replay.Boards) == 0 || len(replay.Boards[0].Turns) == 0 {
		return nil, text.Wrap(errNoReplay, text.New("no replay of %s: nothing was played", id))
	}
	replay.Field = len(replay.Boards)
	if t.Spec.Mode.InTournament() {
		replay.Boards[0].Place, replay.Field, err = h.placeInRound(ctx, t.Spec.ID)
	}
	return replay, err
}

// Moves returns the replay of a past game, or nil if it has expired or is
// sealed. It is paced for reading many in a row.
func (h Reader) Moves(ctx context.Context, past PastGame) (*Replay, error) {
	if err := h.Pace.Move(ctx); err != nil {
		return nil, err
	}
	replay, err := h.replay(ctx, past.ID)
	if errors.Is(err, errNoReplay) {
		return nil, nil
	}
	return replay, err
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
	turns = max(turns, 0)
	if turns >= len(r.Turns) {
		return r.Final
	}
	state := r.checkpoints[turns/r.stride]
	for _, turn := range r.Turns[turns-turns%r.stride : turns] {
		state, _ = turn.Apply(state) // it applied when the recording was made
	}
	return state.View()
}

// Review comments on a finished game. It may take a moment.
func (h Reader) Review(ctx context.Context, variant game.Variant, record game.Record) (game.Review, error) {
	reviewer, ok := variant.(game.Reviewer)
	if !ok {
		return game.Review{}, text.Errorf("this game has no review")
	}
	if err := h.Pace.Costly(ctx); err != nil {
		return game.Review{}, err
	}
	return reviewer.Review(ctx, record), nil
}

// Export writes a recording as a file. The empty format means the game's first.
func (r *Recording) Export(w io.Writer, format game.Format) error {
	exporter, ok := r.rules.Variant.(game.Exporter)
	if !ok {
		return text.Errorf("%s has no file format: use replay with --json", r.rules.About.Title)
	}
	formats := exporter.Formats()
	format = game.Format(strings.ToLower(string(format)))
	if format == "" {
		format = formats[0]
	} else if !slices.Contains(formats, format) {
		return text.Errorf("unknown format %.20q: use one of %v", format, formats)
	}
	return exporter.Export(w, format, r.Record)
}
