package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// A row is the cells of one line of a table.
type row []string

// table prints rows in columns, under a title.
func (l *lab) table(title string, rows ...row) {
	fmt.Fprintf(l.out, "\n%s\n", title)
	columns := tabwriter.NewWriter(l.out, 0, 0, 3, ' ', 0)
	for _, cells := range rows {
		fmt.Fprintf(columns, "  %s\n", strings.Join(cells, "\t"))
	}
	_ = columns.Flush() // as with any other print
}

// verdict is the cell for a target.
func verdict(target string, met bool) string {
	if met {
		return target + ": pass"
	}
	return target + ": SHORT"
}

// atMost is the verdict on an upper limit, which format prints.
func atMost[T int | float64 | time.Duration](got, limit T, format func(T) string) string {
	return verdict(format(limit), got <= limit)
}

func span(d time.Duration) string {
	if d < time.Millisecond {
		return fmt.Sprintf("%.0f µs", d.Seconds()*1e6)
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1e3)
}

func size(bytes int) string {
	if bytes < 10<<20 {
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d MiB", bytes>>20)
}

func number(n int) string          { return fmt.Sprint(n) }
func tenths(x float64) string      { return fmt.Sprintf("%.1f", x) }
func times(ratio float64) string   { return fmt.Sprintf("%.2f×", ratio) }
func percent(share float64) string { return fmt.Sprintf("%.3f%%", 100*share) }

func ratio[T ~int | ~int64](a, b T) float64 { return float64(a) / float64(b) }

// waits are the times that answers took. There is at least one.
type waits []time.Duration

// within returns the time that a share of the waits do not exceed.
func (w waits) within(share float64) time.Duration {
	slices.Sort(w)
	return w[min(int(share*float64(len(w))), len(w)-1)]
}

// rows describes the waits, of which 99% should be within a limit.
func (w waits) rows(limit time.Duration) []row {
	return []row{
		{"median wait", span(w.within(0.5)), ""},
		{"99% shown within", span(w.within(0.99)), atMost(w.within(0.99), limit, span)},
		{"longest wait", span(w.within(1)), ""},
	}
}
