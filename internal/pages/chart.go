package pages

import (
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
)

// A chart has a bar for each stretch of a player's wins, as high as its average.
type chart struct {
	stretches []score.Stretch
	// bests marks the stretches that have a better score than any before.
	bests []bool
	top   float64
	width int
	steps []rune
}

func newChart(totals score.Totals, width int, fine bool) chart {
	const widestBar = 6
	width = max(width, 1)
	c := chart{stretches: totals.Stretches(width), steps: barSteps(fine)}
	c.width = min(width, widestBar*len(c.stretches))
	best := int64(math.MaxInt64)
	for _, s := range c.stretches {
		c.bests, best = append(c.bests, s.Best < best), min(best, s.Best)
	}
	// One game that was left for lunch must not flatten the others.
	averages := slices.Sorted(slices.Values(each(c.stretches, score.Stretch.Average)))
	c.top = max(min(averages[len(averages)-1], 3*averages[len(averages)/2]), 1)
	return c
}

// barSteps returns the characters that a bar ends in, from empty to full.
func barSteps(fine bool) []rune {
	if fine {
		return []rune(" ▁▂▃▄▅▆▇█")
	}
	return []rune(" ▄█")
}

// barGlyph returns one row, counted from the bottom, of a bar that fills a share
// of so many rows. Every bar shows.
func barGlyph(steps []rune, share float64, row, rows int) rune {
	perRow := len(steps) - 1
	height := max(int(math.Round(share*float64(rows*perRow))), 1)
	return steps[min(max(height-row*perRow, 0), perRow)]
}

// pitch returns the columns of the ith bar and its gap.
func (c chart) pitch(i int) int { return (i+1)*c.width/len(c.stretches) - i*c.width/len(c.stretches) }

// row returns one of so many rows of the bars, counted from the bottom.
func (c chart) row(row, rows int) (line []ui.Span) {
	gap := min(c.width/len(c.stretches)-1, 1)
	for i, s := range c.stretches {
		glyph := barGlyph(c.steps, s.Average()/c.top, row, rows)
		if row == rows-1 && s.Average() > c.top {
			glyph = '▲'
		}
		tone := ui.Faint
		if c.bests[i] {
			tone = ui.Good
		}
		line = append(line, tone.Say(text.Raw(strings.Repeat(string(glyph), c.pitch(i)-gap))), ui.Space(gap))
	}
	return line
}

// axis returns the line under the bars, which marks the bests without colour.
func (c chart) axis() (line []ui.Span) {
	for i, best := range c.bests {
		mark := ui.Faint.Say(text.Raw("─"))
		if best {
			mark = ui.Good.Say(text.Raw("*"))
		}
		before := max(c.pitch(i)-2, 0) / 2
		line = append(line, rule(before), mark, rule(c.pitch(i)-1-before))
	}
	return line
}

func rule(width int) ui.Span { return ui.Faint.Say(text.Raw(strings.Repeat("─", width))) }

// buildProgress charts all of a player's wins on a board, oldest first.
func (a *app) buildProgress(s *ui.Sheet, ranking game.Ranking, totals score.Totals, rows int) {
	const scaleWidth = 6
	if len(totals.Progress) < 2 {
		s.Heading(text.New("Progress"))
		s.Text(ui.Faint.Say(text.New("The chart begins with the second win.")))
		return
	}
	c := newChart(totals, s.Width()-scaleWidth-1, a.look.Profile.Fine())
	s.Text(ui.Accent.Say(text.Plural(c.stretches[0].Wins, "%d win a bar", "%d wins a bar")), ui.Space(2),
		ui.Good.Say(text.Raw("*")), ui.Space(1), ui.Faint.Say(text.New("a new best")))
	scaled := func(label text.Message, edge string, line []ui.Span) {
		mark := ui.Faint.Say(label)
		s.Line(append([]ui.Span{ui.Space(scaleWidth - a.look.Width(mark)), mark, ui.Faint.Say(text.Raw(edge))}, line...)...)
	}
	for row := rows - 1; row >= 0; row-- {
		if (rows-1-row)%3 == 0 {
			scaled(scaleMark(ranking, c.top*float64(row+1)/float64(rows)), "┤", c.row(row, rows))
		} else {
			scaled(text.Message{}, "│", c.row(row, rows))
		}
	}
	scaled(text.Raw("0"), "└", c.axis())
	first, last := c.stretches[0].Day, totals.Progress[len(totals.Progress)-1].Day
	days := []ui.Span{ui.Faint.Say(text.Date(first.Start()))}
	if gap := c.width - 2*a.look.Width(days...); first != last && gap > 0 {
		days = append(days, ui.Space(gap), ui.Faint.Say(text.Date(last.Start())))
	}
	scaled(text.Message{}, " ", days)
}

func scaleMark(ranking game.Ranking, points float64) text.Message {
	switch {
	case ranking != game.BestTime:
		return text.New("%.1f", points)
	case points < 10_000:
		return text.New("%.1f s", points/1000)
	}
	return text.New("%.0f s", points/1000)
}

// recentMarks shows the last games that fit, oldest first, with a cross for a loss.
func recentMarks(marks []score.Mark, width int) []ui.Span {
	return each(marks[max(len(marks)-width, 0):], func(mark score.Mark) ui.Span {
		if mark.Won {
			return ui.Good.Say(text.Raw("■"))
		}
		return ui.Bad.Say(text.Raw("x"))
	})
}

func buildHistogram(s *ui.Sheet, wins map[int64]int) {
	if len(wins) == 0 {
		return
	}
	most := slices.Max(slices.Collect(maps.Values(wins)))
	for guesses := int64(1); guesses <= slices.Max(slices.Collect(maps.Keys(wins))); guesses++ {
		bar := strings.Repeat("■", (wins[guesses]*s.Width()*2/5+most-1)/most)
		s.Pair(ui.Faint.Say(text.New("Won in %d", guesses)), ui.Accent.Say(text.Raw(bar)), ui.Space(1), ui.Plain.Say(text.New("%d", wins[guesses])))
	}
}
