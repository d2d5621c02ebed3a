package network

import (
	"math"
	"math/rand/v2"
	"slices"
)

// An Example is the inputs of some parts, and the chance that they should get.
type Example struct {
	Parts  []float32
	Chance float64
	// Weight is how much the example counts.
	Weight float64
}

// Standardize sets the mean and the spread of each input to those of examples.
// It belongs before any training.
func (n *Network) Standardize(examples []Example) {
	for i := range n.Mean {
		var count, sum, squares float64
		for _, e := range examples {
			for part := range slices.Chunk(e.Parts, len(n.Mean)) {
				x := float64(part[i])
				count, sum, squares = count+1, sum+x, squares+x*x
			}
		}
		const floor = 1e-4 // for an input that hardly varies
		mean := sum / count
		n.Mean[i], n.Spread[i] = float32(mean), float32(math.Sqrt(squares/count-mean*mean+floor))
	}
}

// batch is the number of examples between changes to the weights.
const batch = 128

// Train lowers the cross-entropy on examples in one pass of the Adam method, at a
// rate that falls evenly to zero. It shuffles examples.
func (n *Network) Train(rng *rand.Rand, examples []Example, rate float64) {
	t := trainer{Network: n, gradient: n.zeros(), momentum: n.zeros(), energy: n.zeros()}
	rng.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	for some := range slices.Chunk(examples, batch) {
		for _, e := range some {
			t.learn(e)
		}
		t.step(rate * (1 - float64(t.steps*batch)/float64(len(examples))))
	}
}

// zeros returns layers in the shape of the network's.
func (n *Network) zeros() []Layer {
	layers := make([]Layer, len(n.Layers))
	for depth, layer := range n.Layers {
		for _, row := range layer {
			layers[depth] = append(layers[depth], make([]float32, len(row)))
		}
	}
	return layers
}

type trainer struct {
	*Network

	// momentum and energy are running means of the gradient and of its square.
	gradient, momentum, energy []Layer
	steps                      int
	// signals and chances are of each part of one example.
	signals []signals
	chances []float64
}

// learn adds to the gradient.
func (t *trainer) learn(e Example) {
	parts := len(e.Parts) / len(t.Mean)
	t.signals, t.chances = slices.Grow(t.signals[:0], parts)[:parts], t.chances[:0]
	whole := 1.0
	for k := range parts {
		t.chances = append(t.chances, t.forward(e.Parts[k*len(t.Mean):], &t.signals[k]))
		whole *= t.chances[k]
	}
	for k, chance := range t.chances {
		t.backward(&t.signals[k], float32(e.Weight*(whole-e.Chance)*(1-chance)/max(1-whole, 1e-9)))
	}
}

// backward takes the derivative of the loss by the last neuron's sum down the layers.
func (t *trainer) backward(s *signals, derivative float32) {
	above := [maxWidth]float32{derivative}
	for depth, layer := range slices.Backward(t.Layers) {
		var below [maxWidth]float32
		inputs := s[depth][:len(layer[0])-1]
		for k, row := range layer {
			addScaled(t.gradient[depth][k], inputs, above[k])
			t.gradient[depth][k][len(inputs)] += above[k]
			if depth > 0 {
				addScaled(below[:], row[:len(inputs)], above[k])
			}
		}
		for i, y := range inputs {
			above[i] = below[i] * slope(y)
		}
	}
}

// addScaled adds factor × src[i] to each dst[i].
func addScaled(dst, src []float32, factor float32) {
	dst = dst[:len(src)]
	i := 0
	for ; i < len(src)-3; i += 4 {
		d, s := (*[4]float32)(dst[i:]), (*[4]float32)(src[i:])
		d[0], d[1], d[2], d[3] = d[0]+factor*s[0], d[1]+factor*s[1], d[2]+factor*s[2], d[3]+factor*s[3]
	}
	for ; i < len(src); i++ {
		dst[i] += factor * src[i]
	}
}

// step moves the weights against the gradient, and clears it.
func (t *trainer) step(rate float64) {
	const keepMomentum, keepEnergy = 0.9, 0.999
	t.steps++
	// Both means start from zero, and are too small at first.
	rate *= math.Sqrt(1-math.Pow(keepEnergy, float64(t.steps))) / (1 - math.Pow(keepMomentum, float64(t.steps)))
	for depth, layer := range t.Layers {
		for k, row := range layer {
			gradient, momentum, energy := t.gradient[depth][k], t.momentum[depth][k], t.energy[depth][k]
			for i, g := range gradient {
				momentum[i] += (1 - keepMomentum) * (g - momentum[i])
				energy[i] += (1 - keepEnergy) * (g*g - energy[i])
				row[i] -= float32(rate) * momentum[i] / float32(math.Sqrt(float64(energy[i]))+1e-8)
			}
			clear(gradient)
		}
	}
}
