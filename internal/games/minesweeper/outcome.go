package minesweeper

import (
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

var errNeverDealt = text.Errorf("the game ended before its mines were laid, so it has no board")

func layoutOf(record game.Record) (rules.Layout, error) {
	for _, turn := range record.Turns {
		if turn.Secret != "" {
			return rules.ParseLayout(turn.Secret)
		}
	}
	return rules.Layout{}, errNeverDealt
}

// A performance is the figures of one game.
type performance struct {
	milliseconds int64
	clicks       int
	bbbv, solved int // both 0 if nothing was dealt
}

func measure(record game.Record) performance {
	p := performance{milliseconds: record.Elapsed.Milliseconds()}
	for _, turn := range record.Turns {
		if turn.Move != nil {
			p.clicks++
		}
	}
	if layout, err := layoutOf(record); err == nil {
		p.bbbv = layout.Difficulty().BBBV
		p.solved = p.bbbv - unsolvedBBBV(layout, record.Final.(rules.View))
	}
	return p
}

func (p performance) time() game.Fact {
	seconds := float64(p.milliseconds) / 1000
	return game.Fact{Key: "time_ms", Value: float64(p.milliseconds), Label: text.New("Time"), Text: text.New("%.3f s", seconds)}
}

func (p performance) work() game.Fact {
	solved := text.New("%d", p.solved)
	if p.solved < p.bbbv {
		solved = text.New("%d of %d", p.solved, p.bbbv)
	}
	return game.Fact{Key: "bbbv", Value: float64(p.solved), Label: text.New("3BV"), Text: solved}
}

func (p performance) speed() game.Fact {
	speed := ratio(1000*p.solved, int(p.milliseconds))
	return game.Fact{Key: "bbbv_per_second", Value: speed, Label: text.New("3BV/s"), Text: text.New("%.2f", speed)}
}

func (p performance) efficiency() game.Fact {
	efficiency := ratio(p.solved, p.clicks)
	return game.Fact{Key: "efficiency", Value: efficiency, Label: text.New("Efficiency"), Text: text.New("%.0f%%", 100*efficiency)}
}

// ratio is 0 where there is nothing to divide by, as in a game of one click.
func ratio(a, b int) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// unsolvedBBBV counts the openings that still have a covered zero, and the
// covered safe cells outside all openings.
func unsolvedBBBV(layout rules.Layout, view rules.View) int {
	size := layout.Settings()
	unsolved := 0
	inOpening := make([]bool, size.Width*size.Height) // in one that was counted
	index := func(p rules.Point) int { return p.Y*size.Width + p.X }
	isZero := func(p rules.Point) bool { return !layout.Mine(p) && layout.Around(p) == 0 }
	for p := range size.Points() {
		if view.At(p).IsOpen() || layout.Mine(p) || inOpening[index(p)] || !isZero(p) && touches(size, p, isZero) {
			continue
		}
		unsolved++
		for queue := []rules.Point{p}; len(queue) > 0; queue = queue[1:] {
			for n := range size.Neighbors(queue[0]) {
				if !inOpening[index(n)] && isZero(n) {
					inOpening[index(n)] = true
					queue = append(queue, n)
				}
			}
		}
	}
	return unsolved
}

func touches(size rules.Settings, p rules.Point, test func(rules.Point) bool) bool {
	for n := range size.Neighbors(p) {
		if test(n) {
			return true
		}
	}
	return false
}

func (v variant) Outcome(record game.Record) game.Outcome {
	p := measure(record)
	clicks := game.Fact{Key: "clicks", Value: float64(p.clicks), Label: text.New("Clicks"), Text: text.New("%d", p.clicks)}
	outcome := game.Outcome{Score: p.milliseconds, Facts: []game.Fact{p.time(), p.work(), p.speed(), clicks, p.efficiency()}}
	if l, _ := levelOf(v.settings); 0 < p.bbbv && p.bbbv < l.minBBBV {
		outcome.Unranked = text.New("the board's 3BV is %d, and %s needs %d", p.bbbv, l.label, l.minBBBV)
	}
	return outcome
}

func (variant) Share(record game.Record) []text.Message {
	const barWidth = 20
	p := measure(record)
	done, total := record.Final.Progress()
	filled := barWidth * done / total
	bar := text.New("[%s%s] %d%%", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled), 100*done/total)
	if record.Final.Status() != engine.Won {
		return []text.Message{bar, text.New("Lost after %s", p.time().Text)}
	}
	return []text.Message{bar, text.New("Cleared in %s, %s 3BV/s, %s efficiency", p.time().Text, p.speed().Text, p.efficiency().Text)}
}
