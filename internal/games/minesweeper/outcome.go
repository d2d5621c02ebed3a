package minesweeper

import (
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/text"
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
	clicks       map[files.Button]int
	bbbv, solved int // both 0 if nothing was dealt
}

// measure counts the clicks that an export has, so that other programs agree.
// A start that was opened for the player counts once they have moved themselves.
func (v variant) measure(record game.Record) performance {
	p := performance{milliseconds: record.Elapsed.Milliseconds(), clicks: map[files.Button]int{}}
	for move, err := range v.plays(record) {
		if err != nil {
			break
		}
		if button, clicked := move.button(); clicked {
			p.clicks[button]++
		}
	}
	if !slices.ContainsFunc(record.Turns, func(turn game.Turn) bool { return !turn.Given }) {
		clear(p.clicks)
	}
	if layout, err := layoutOf(record); err == nil {
		p.bbbv = layout.Difficulty().BBBV
		p.solved = solvedBBBV(layout, record.Final.(rules.View))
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

var (
	speed = game.Measure{
		Key: "bbbv_per_second", Label: text.New("3BV/s"), Summing: game.Rate,
		Text: func(value float64) text.Message { return text.New("%.2f", value) },
	}
	efficiency = game.Measure{
		Key: "efficiency", Label: text.New("Efficiency"), Summing: game.Rate,
		Text: func(value float64) text.Message { return text.New("%.0f%%", 100*value) },
	}
	noFlags = game.Measure{Key: "no_flags", Label: text.New("No flags"), Summing: game.Feat}

	measures = []game.Measure{{Key: "bbbv", Summing: game.Listed}, {Key: "clicks", Summing: game.Listed}, speed, efficiency, noFlags}
)

func rate(m game.Measure, value float64) game.Fact {
	return game.Fact{Key: m.Key, Value: value, Label: m.Label, Text: m.Text(value)}
}

func (p performance) speed() game.Fact { return rate(speed, ratio(1000*p.solved, int(p.milliseconds))) }

func (p performance) efficiency() game.Fact { return rate(efficiency, ratio(p.solved, p.allClicks())) }

func (p performance) allClicks() int {
	return p.clicks[files.Left] + p.clicks[files.Right] + p.clicks[files.Middle]
}

func (p performance) clicking() []game.Fact {
	left, right, chords := p.clicks[files.Left], p.clicks[files.Right], p.clicks[files.Middle]
	flagless := game.Fact{Key: noFlags.Key}
	if right == 0 && left > 0 {
		flagless.Value = 1
	}
	return []game.Fact{
		{
			Key: "clicks", Value: float64(p.allClicks()), Label: text.New("Clicks"), Text: text.New("%d", p.allClicks()),
			Detail: text.Plural(chords, "%[2]d left, %[3]d right, %[1]d chord", "%[2]d left, %[3]d right, %[1]d chords", left, right),
		},
		{Key: "left_clicks", Value: float64(left)},
		{Key: "right_clicks", Value: float64(right)},
		{Key: "chords", Value: float64(chords)},
		flagless,
	}
}

// pace is the time that the whole board would have taken at the game's 3BV/s.
func (p performance) pace() game.Fact {
	milliseconds := p.milliseconds * int64(p.bbbv) / int64(p.solved)
	return game.Fact{
		Key: "estimated_time_ms", Value: float64(milliseconds), Label: text.New("Pace"),
		Text: text.New("%.1f s", float64(milliseconds)/1000), Detail: text.New("for the whole board"),
	}
}

// ratio is 0 where there is nothing to divide by, as in a game of one click.
func ratio(a, b int) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// solvedBBBV counts the openings that are open to their border, and the open
// cells outside all openings.
func solvedBBBV(layout rules.Layout, view rules.View) (solved int) {
	size := layout.Settings()
	inOpening := make([]bool, size.Width*size.Height)
	index := func(p rules.Point) int { return p.Y*size.Width + p.X }
	isZero := func(p rules.Point) bool { return !layout.Mine(p) && layout.Around(p) == 0 }
	for p := range size.Points() {
		if inOpening[index(p)] || !isZero(p) {
			continue
		}
		whole := view.At(p).IsOpen()
		inOpening[index(p)] = true
		for queue := []rules.Point{p}; len(queue) > 0; queue = queue[1:] {
			for n := range size.Neighbors(queue[0]) {
				if whole = whole && view.At(n).IsOpen(); !inOpening[index(n)] && isZero(n) {
					queue = append(queue, n)
				}
				inOpening[index(n)] = true
			}
		}
		if whole {
			solved++
		}
	}
	for p := range size.Points() {
		if !inOpening[index(p)] && view.At(p).IsOpen() {
			solved++
		}
	}
	return solved
}

func (v variant) Outcome(record game.Record) game.Outcome {
	p := v.measure(record)
	facts := slices.Concat([]game.Fact{p.time(), p.work(), p.speed()}, p.clicking(), []game.Fact{p.efficiency()})
	if 0 < p.solved && p.solved < p.bbbv && p.milliseconds > 0 && p.allClicks() > 0 {
		facts = append(facts, p.pace())
	}
	outcome := game.Outcome{Score: p.milliseconds, Facts: facts}
	if l, _ := levelOf(v.settings); 0 < p.bbbv && p.bbbv < l.minBBBV {
		outcome.Unranked = text.New("the board's 3BV is %d, and %s needs %d", p.bbbv, l.label, l.minBBBV)
	}
	return outcome
}
