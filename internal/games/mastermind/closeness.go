package mastermind

import "example.com/arcade/pkg/engine"

// Closeness implements [game.Gauge] by the best row, in which a black pin counts
// as two white ones.
func (b breaker) Closeness(view engine.View) (done, total int) {
	for _, row := range viewOf(view).Rows() {
		done = max(done, 2*row.Black+row.White)
	}
	return done, 2 * b.Holes
}
