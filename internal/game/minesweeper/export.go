package minesweeper

import (
	"fmt"
	"io"

	"example.com/arcade/internal/boardfile"
	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

const (
	formatRAWVF = game.Format(boardfile.RAWVF)
	formatMBF   = game.Format(boardfile.MBF)
)

func (variant) Formats() []game.Format { return []game.Format{formatRAWVF, formatMBF} }

func (v variant) Export(w io.Writer, format game.Format, record game.Record) error {
	layout, err := layoutOf(record)
	switch {
	case format != formatRAWVF && format != formatMBF:
		return fmt.Errorf("unknown format %.20q: use %s or %s", format, formatRAWVF, formatMBF)
	case err != nil:
		return err
	case format == formatMBF:
		return boardfile.WriteMBF(w, layout)
	}
	replay := boardfile.Replay{
		Layout:  layout,
		Player:  record.Player,
		Started: record.Started,
		Elapsed: record.Elapsed,
		Won:     record.Final.Status() == engine.Won,
	}
	for p, err := range v.plays(record) {
		if err != nil {
			return err
		}
		if button, ok := p.button(); ok {
			replay.Clicks = append(replay.Clicks, boardfile.Click{At: record.Turns[p.turn].At, Button: button, Cell: p.move.At})
		}
	}
	return boardfile.WriteRAWVF(w, replay)
}

// button returns the click that has the move's effect in other programs.
func (p play) button() (button boardfile.Button, ok bool) {
	switch cell := p.before.At(p.move.At); {
	case p.move.Action != rules.Open:
		// A right click toggles, so a flag that changed nothing is left out.
		return boardfile.Right, cell != p.after.At(p.move.At)
	case cell.IsOpen() && cell != 0:
		return boardfile.Middle, true
	}
	return boardfile.Left, true
}
