package minesweeper

import (
	"io"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

const (
	formatRAWVF = game.Format(files.RAWVF)
	formatMBF   = game.Format(files.MBF)
	formatLink  = game.Format(files.Link)
)

func (variant) Formats() []game.Format { return []game.Format{formatRAWVF, formatMBF, formatLink} }

func (v variant) Export(w io.Writer, format game.Format, record game.Record) error {
	layout, err := layoutOf(record)
	switch {
	case !slices.Contains(v.Formats(), format):
		return text.Errorf("unknown format %.20q: use one of %v", format, v.Formats())
	case err != nil:
		return err
	case format == formatMBF:
		return files.WriteMBF(w, layout)
	case format == formatLink:
		return files.WriteLink(w, layout)
	}
	replay := files.Replay{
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
			replay.Clicks = append(replay.Clicks, files.Click{At: record.Turns[p.turn].At, Button: button, Cell: p.move.At})
		}
	}
	return files.WriteRAWVF(w, replay)
}

// button returns the click that has the move's effect in other programs.
func (p play) button() (button files.Button, ok bool) {
	switch cell := p.before.At(p.move.At); {
	case p.move.Action != rules.Open:
		// A right click toggles, so a flag that changed nothing is left out.
		return files.Right, cell != p.after.At(p.move.At)
	case cell.IsOpen() && cell != 0:
		return files.Middle, true
	}
	return files.Left, true
}
