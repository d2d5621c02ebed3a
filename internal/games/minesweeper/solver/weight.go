package solver

import "math"

// A weight is a number of layouts, digits × radix^scale. A large board has far
// more layouts than a float64 can count, and scaling them all alike would round
// rare ones to none. A weight is zero only if there is no layout at all.
type weight struct {
	digits float64 // below radix, and at least 1 unless scale is 0
	scale  int
}

const (
	radixBits = 480 // the product of two digits fits a float64
	radix     = 0x1p480
)

func newWeight(digits float64, scale int) weight {
	switch {
	case digits == 0:
		return weight{}
	case digits >= radix:
		return weight{digits / radix, scale + 1}
	case digits < 1 && scale > 0:
		return weight{digits * radix, scale - 1}
	}
	return weight{digits, scale}
}

// binomial returns the number of ways to choose k of n, for k from 0 to n.
func binomial(n, k int) weight {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	log2 := (logFactorial(n) - logFactorial(k) - logFactorial(n-k)) / math.Ln2
	scale := int(log2) / radixBits
	return newWeight(math.Exp2(log2-float64(scale*radixBits)), scale)
}

func (w weight) isZero() bool { return w.digits == 0 }

func (w weight) times(factor float64) weight { return newWeight(w.digits*factor, w.scale) }

func (w weight) plus(v weight) weight {
	if w.scale < v.scale {
		w, v = v, w
	}
	switch w.scale - v.scale {
	case 0:
		return newWeight(w.digits+v.digits, w.scale)
	case 1:
		return newWeight(w.digits+v.digits/radix, w.scale)
	}
	return w
}

// over returns w divided by v.
func (w weight) over(v weight) float64 {
	if w.scale == v.scale {
		return w.digits / v.digits
	}
	return math.Ldexp(w.digits/v.digits, (w.scale-v.scale)*radixBits)
}

func (w weight) atMost(n int) bool { return w.scale == 0 && w.digits <= float64(n) }

func (w weight) log() float64 { return math.Log(w.digits) + float64(w.scale)*radixBits*math.Ln2 }

// addScaled adds factor × src[i] to each dst[i].
func addScaled(dst, src []weight, factor weight) {
	dst = dst[:len(src)]
	for i, w := range src {
		if sum := dst[i].digits + w.digits*factor.digits; sum < radix && dst[i].scale|w.scale|factor.scale == 0 {
			dst[i].digits = sum
		} else {
			dst[i] = dst[i].plus(newWeight(w.digits*factor.digits, w.scale+factor.scale))
		}
	}
}

// dot returns the sum of each a[i] × b[i].
func dot(a, b []weight) (total weight) {
	b = b[:len(a)]
	for i, w := range a {
		if sum := total.digits + w.digits*b[i].digits; sum < radix && total.scale|w.scale|b[i].scale == 0 {
			total.digits = sum
		} else {
			total = total.plus(newWeight(w.digits*b[i].digits, w.scale+b[i].scale))
		}
	}
	return total
}

// A split weighs the layouts in which a cell is mined against those in which it
// is safe.
type split struct {
	mined, safe weight
}

// add takes in layouts that put so many mines into so many like cells.
func (s *split) add(layouts weight, mines, cells int) {
	if !layouts.isZero() {
		s.mined = s.mined.plus(layouts.times(float64(mines)))
		s.safe = s.safe.plus(layouts.times(float64(cells - mines)))
	}
}

// risk returns the chance of a mine, which is 0 or 1 only if that is certain.
func (s *split) risk() float64 {
	switch {
	case s.mined.isZero():
		return 0
	case s.safe.isZero():
		return 1
	}
	return uncertain(s.mined.over(s.mined.plus(s.safe)))
}

// uncertain keeps rounding from turning a chance into a certainty.
func uncertain(chance float64) float64 {
	return min(max(chance, math.SmallestNonzeroFloat64), 1-0x1p-53)
}
