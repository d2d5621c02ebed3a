package command

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"example.com/arcade/internal/command/lines"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

type replayReport struct {
	ID       score.GameID  `json:"id"`
	Game     game.Name     `json:"game"`
	Settings game.Args     `json:"settings"`
	Mode     room.Mode     `json:"mode"`
	Status   engine.Status `json:"status"`
	Players  []string      `json:"players"`
	Boards   []boardReport `json:"boards"`

	replay *history.Replay
}

type boardReport struct {
	Player  string             `json:"player"`
	Status  engine.Status      `json:"status"`
	Place   int                `json:"place,omitempty"`
	Figures map[string]float64 `json:"figures"`
	Turns   []turnReport       `json:"turns"`
	// Challenge is the ssh line that plays the board, if it can be.
	Challenge string `json:"challenge,omitempty"`
	// End has the fields that play gives at the end.
	End game.Fields `json:"end"`
}

type turnReport struct {
	At   int64         `json:"at_ms"`
	Deal engine.Secret `json:"deal,omitempty"`
	Move string        `json:"move,omitempty"`
}

func newReplayReport(replay *history.Replay) replayReport {
	spec := replay.Spec
	r := replayReport{ID: replay.ID, Game: spec.Game, Settings: spec.Args, Mode: spec.Mode, Status: replay.Boards[0].Final.Status(), replay: replay}
	r.Players = rowsOf(replay.Players, func(p room.Player) string { return p.Name })
	for _, recording := range replay.Boards {
		board := boardReport{
			Player: recording.Player, Status: recording.Final.Status(), Place: recording.Place, Figures: lines.Figures(recording.Outcome),
			End: replay.Rules.Variant.Fields(recording.Final),
		}
		for _, turn := range recording.Turns {
			entry := turnReport{At: turn.At.Milliseconds(), Deal: turn.Secret}
			if turn.Move != nil {
				entry.Move = turn.Move.String()
			}
			board.Turns = append(board.Turns, entry)
		}
		r.Boards = append(r.Boards, board)
	}
	return r
}

// MarshalJSON also puts the first board's last fields at the top, where play has them.
func (r replayReport) MarshalJSON() ([]byte, error) {
	type plain replayReport
	return game.MarshalWith(plain(r), r.Boards[0].End)
}

func (r replayReport) writeText(w textWriter) {
	w.line(text.New("%s, played by %s. For a replay to pause and step through, connect with ssh -t.", wording.Title(r.replay.Title), strings.Join(r.Players, ", ")))
	if r.Mode.Shared() {
		w.line(text.Join(" ", text.New("Mode: %s.", wording.ModeName(r.Mode)), wording.Terms(r.replay.Spec.Terms, r.replay.Rules.Variant)))
	}
	for i, board := range r.Boards {
		w.line()
		if len(r.Boards) > 1 {
			w.line(text.New("The board of %s:", board.Player))
		}
		for _, turn := range board.Turns {
			if turn.Move != "" {
				w.line(wording.Score(game.BestTime, turn.At), text.Raw(turn.Move))
			}
		}
		recording := r.replay.Boards[i]
		w.line(text.Join("\n", r.replay.Rules.Variant.Show(recording.Final)...))
		if board.Place > 0 {
			w.line(text.Join(" ", wording.Finish(r.replay, recording), lines.Facts(recording.Outcome)))
		} else {
			w.line(text.New("The game was %s. %s", game.StatusName(board.Status), lines.Facts(recording.Outcome)))
		}
		if board.Challenge != "" {
			w.line(text.New("To try this board, or to challenge a friend: %s", board.Challenge))
		}
	}
}

func (c *call) replay(ctx context.Context) error {
	replay, err := c.visitor.History.Replay(ctx, score.GameID(c.arg(0)))
	if err != nil {
		return err
	}
	if c.onScreen() {
		return c.showPages(ctx, pages.Config{Replay: replay})
	}
	r := newReplayReport(replay)
	for i := range r.Boards {
		if _, err := replay.Start(i); err == nil {
			r.Boards[i].Challenge = c.visitor.ChallengeLine(room.Origin{Game: replay.ID, Board: i})
		}
	}
	return c.print(r)
}

func (c *call) challenge(ctx context.Context) error {
	board, err := strconv.Atoi(cmp.Or(c.arg(1), "1"))
	if err != nil {
		return text.Errorf("%+.20q is not the number of a board: use 1 for the winner's, 2 for the next, or nothing", c.arg(1))
	}
	origin := room.Origin{Game: score.GameID(c.arg(0)), Board: board - 1}
	start := func(ctx context.Context) (play.Play, error) { return c.visitor.Challenge(ctx, origin) }
	if !c.onScreen() {
		return c.playAt(ctx, start)
	}
	// What cannot be played is refused before the countdown.
	replay, err := c.visitor.History.Replay(ctx, origin.Game)
	if err != nil {
		return err
	}
	if _, err := replay.Start(origin.Board); err != nil {
		return err
	}
	if replay.Rules.About.Ranking != game.BestTime {
		return c.playAt(ctx, start)
	}
	return c.playAfterCountdown(ctx, text.New("Challenge: %s", wording.Title(replay.Title)), start)
}
