package network

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

// Each part has a chance that no straight line fits, and only products are shown.
func TestTrainingFindsTheChanceOfAPart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	truth := func(part []float32) float64 { return 0.9 - 0.6*math.Abs(float64(part[0]-part[4]/100)) }
	part := func() []float32 { return []float32{rng.Float32(), 1, rng.Float32(), 0, 100 * rng.Float32()} }
	examples := make([]Example, 20_000)
	for i := range examples {
		a, b := part(), part()
		examples[i] = Example{Parts: append(a, b...), Chance: truth(a) * truth(b), Weight: 1}
	}
	trained := New(rng, 5, 10, 6)
	trained.Standardize(examples)
	for range 5 {
		trained.Train(rng, examples, 0.03)
	}

	data, err := json.Marshal(trained)
	if err != nil {
		t.Fatal(err)
	}
	var stored Network
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	off := 0.0
	for range 200 {
		p := part()
		off += math.Abs(stored.Chance(p)-truth(p)) / 200
	}
	if !(off < 0.02) {
		t.Errorf("the chance of a part is off by %.3f on average", off)
	}
	if got := stored.Chance(nil); got != 1 {
		t.Errorf("no parts have a chance of %v", got)
	}
}

func TestAHeavierExampleCountsForMore(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var examples []Example
	for range 10_000 {
		examples = append(examples, Example{[]float32{0}, 1, 3}, Example{[]float32{0}, 0, 1})
	}
	n := New(rng, 1, 2)
	n.Train(rng, examples, 0.05)
	if got := n.Chance([]float32{0}); math.Abs(got-0.75) > 0.02 {
		t.Errorf("got %v, want 0.75", got)
	}
}
