// Package network is a small neural network that estimates a chance. The thing
// that it judges may have several parts, whose chances multiply.
package network

import (
	"math"
	"math/rand/v2"
)

// A Network is a stack of fully connected layers. It is stored as JSON, and is
// safe for concurrent use while it is not being trained.
type Network struct {
	// Mean and Spread standardize each input.
	Mean   []float32 `json:"mean"`
	Spread []float32 `json:"spread"`
	// Layers ends with a layer of one neuron, which gives the log of the odds.
	Layers []Layer `json:"layers"`
}

// A Layer has a row for each neuron: a weight for each input, and then a bias.
type Layer [][]float32

// maxWidth is the most inputs, or neurons in a layer, and maxDepth the most layers.
const maxWidth, maxDepth = 96, 3

// signals holds the inputs, and then the outputs of each layer.
type signals [maxDepth + 1][maxWidth]float32

// New returns an untrained network with hidden layers of the given widths.
func New(rng *rand.Rand, inputs int, hidden ...int) *Network {
	n := &Network{Mean: make([]float32, inputs), Spread: make([]float32, inputs)}
	for i := range n.Spread {
		n.Spread[i] = 1
	}
	for _, width := range append(hidden, 1) {
		layer := make(Layer, width)
		for k := range layer {
			layer[k] = make([]float32, inputs+1)
			for i := range inputs {
				layer[k][i] = float32(rng.NormFloat64() / math.Sqrt(float64(inputs)) / 2)
			}
		}
		n.Layers, inputs = append(n.Layers, layer), width
	}
	return n
}

// Chance returns the estimate for some parts, whose inputs follow each other.
func (n *Network) Chance(parts []float32) float64 {
	var s signals
	chance := 1.0
	for ; len(parts) > 0; parts = parts[len(n.Mean):] {
		chance *= n.forward(parts, &s)
	}
	return chance
}

// forward returns the chance of the first part.
func (n *Network) forward(part []float32, s *signals) float64 {
	for i, mean := range n.Mean {
		s[0][i] = (part[i] - mean) / n.Spread[i]
	}
	var sum float32
	for depth, layer := range n.Layers {
		for k, row := range layer {
			bias := len(row) - 1
			sum = row[bias] + dot(row[:bias], s[depth][:bias])
			s[depth+1][k] = activate(sum)
		}
	}
	return 1 / (1 + math.Exp(-float64(sum)))
}

// activate is a smooth ramp, known as squareplus.
func activate(x float32) float32 { return (x + float32(math.Sqrt(float64(x*x+1)))) / 2 }

// slope is the derivative of activate where its result is y.
func slope(y float32) float32 { return y * y / (y*y + 0.25) }

// dot keeps four sums, which the processor can work on at once.
func dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	b = b[:len(a)]
	i := 0
	for ; i < len(a)-3; i += 4 {
		s0, s1, s2, s3 = s0+a[i]*b[i], s1+a[i+1]*b[i+1], s2+a[i+2]*b[i+2], s3+a[i+3]*b[i+3]
	}
	for ; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
}
