package game

import "example.com/arcade/pkg/engine"

// A Gauge is a [Variant] whose views' progress counts something other than how
// near the player is to a solution, such as turns used.
type Gauge interface {
	Closeness(view engine.View) (done, total int)
}

// Closeness returns how near a view is to being solved.
func Closeness(v Variant, view engine.View) (done, total int) {
	if gauge, ok := v.(Gauge); ok {
		return gauge.Closeness(view)
	}
	return view.Progress()
}
