package mines

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"
)

func TestProbabilitiesMatchReference(t *testing.T) {
	for _, file := range referenceFiles(t, "positions") {
		var want struct {
			Probabilities [][]*float64 `json:"probabilities"`
		}
		if err := json.Unmarshal(must(os.ReadFile(strings.TrimSuffix(file, "txt")+"json")), &want); err != nil {
			t.Fatal(err)
		}
		b, _ := readSheet(file)
		odds := must(Probabilities(t.Context(), b))
		for p := range b.Settings().Points() {
			got, want := odds[p.Y][p.X], want.Probabilities[p.Y][p.X]
			if math.IsNaN(got) != (want == nil) || want != nil && math.Abs(got-*want) > 2e-8 {
				t.Errorf("%s: cell %v has odds %v, unlike the reference", file, p, got)
			}
		}
	}
}

// sameChance allows for rounding, but not in a certainty.
func sameChance(got, want float64) bool {
	return math.Abs(got-want) < 1e-12 && (got == 0) == (want == 0) && (got == 1) == (want == 1)
}

func TestProbabilitiesMatchBruteForce(t *testing.T) {
	rng := seeded(1)
	for range 1500 {
		b := scattered(rng, smallSize(rng), 0.2+rng.Float64()/2)
		s, layouts := b.Settings(), bruteForce(b, openCells(b), true)
		odds := must(Probabilities(t.Context(), b))
		for p := range s.Points() {
			got, want := odds[p.Y][p.X], share(layouts, setOf(s, p))
			if open := b.At(p).IsOpen(); open != math.IsNaN(got) || !open && !sameChance(got, want) {
				t.Fatalf("cell %v has odds %v, want %v in\n%v", p, got, want, b)
			}
		}
	}
}
