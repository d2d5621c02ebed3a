package pages

import (
	"image"
	"math/rand/v2"
	"time"

	"example.com/arcade/pkg/screen"
)

// celebration is how long confetti falls for a personal best.
const celebration = 3 * time.Second

// drawConfetti lets confetti fall in an area for a while.
func (a *app) drawConfetti(c *screen.Canvas, area image.Rectangle, since time.Time, lasts time.Duration) {
	const frame, sparseness = 150 * time.Millisecond, 40
	n := int(a.Visitor.Now().Sub(since) / frame)
	if n < 0 || n >= int(lasts/frame) || area.Empty() || !a.look.Profile.Pixels() {
		return
	}
	a.redrawAt(since.Add(time.Duration(n+1) * frame))
	scatter := rand.New(rand.NewPCG(uint64(since.Unix()), 0))
	for i := range area.Dx()*area.Dy()/sparseness + area.Dx()/4 {
		at := image.Pt(area.Min.X+scatter.IntN(area.Dx()), 2*area.Min.Y+(scatter.IntN(2*area.Dy())+n*(1+i%2))%(2*area.Dy()))
		c.Paint(image.Rect(0, 0, 1, 1).Add(at), a.look.Hue(i))
	}
}
