package solver

// The traits of a region, from which the network judges the chance to clear it.
// Most are sums over cells, or the best of them, and take words from [neighborhood].
// Doubt is the variance of a cell's mine. Any change needs a new fit.
const (
	// Its place in the position.
	traitFreeRisk = iota
	traitLayouts  // the logarithm of their number
	traitShare    // of the unknown cells

	// Its numbers.
	traitClues
	traitPairClues // that touch just two unknown cells
	traitParts     // of the frontier, that are independent
	traitEntropy
	traitMineVariance

	// Its safe cells, whose numbers are still to come.
	traitSafe
	traitSafeDead  // whose number is probably known
	traitSafeInner // with no free neighbour
	traitSafeClear
	traitSafeClearBest
	traitSafeOutward
	traitSafeOutwardBest
	traitSafeDoubt
	traitSafeDoubtBest
	traitSafeFull // the chance to prove mines
	traitSafeNews
	traitSafeNewsBest
	traitSafeNewsSecond

	// Its best guesses. A promise mixes a cell's safety with its chance to lead on.
	traitSafest
	traitSecondSafest
	traitThirdSafest
	traitSafestDead
	traitSafestSingle // that is a group by itself
	traitClearPromise
	traitBoldClearPromise
	traitOutwardPromise
	traitNewsPromise
	traitBoldNewsPromise
	traitTwins // the safety of two cells that are probably safe together
	traitGoodNews
	traitGoodGuesses
	traitGoodOpenings
	traitSafestFreeing // see [counter.frees]

	// What may need a guess later.
	traitFrontier
	traitGroups
	traitMines
	traitFreeMines
	traitBlindDoubt
	traitOutwardDoubt
	traitSquareToss
	traitOpenSquareToss                         // with a free cell
	traitPairToss                               // by unknown witnesses, 0 to 3
	traitDoubt          = traitPairToss + 4     // by free neighbours, 0 to 4
	traitCrampedDoubt   = traitDoubt + 5        // by unknown neighbours, 1 to 4
	traitFree           = traitCrampedDoubt + 4 // cells, by unknown neighbours, 0 to 8
	traitCount          = traitFree + 9
)

type traits [traitCount]float64

func (t *traits) raise(trait int, to float64) {
	if to > t[trait] {
		t[trait] = to
	}
}

// rank keeps the three highest chances to survive a guess.
func (t *traits) rank(safety float64) {
	for k := traitSafest; k <= traitThirdSafest; k++ {
		if safety > t[k] {
			safety, t[k] = t[k], safety
		}
	}
}

// typical is the size of the traits that are often far above 1.
var typical = traits{
	traitLayouts: 8, traitClues: 4, traitEntropy: 2, traitFrontier: 4, traitGroups: 4,
	traitMines: 2, traitFreeMines: 4, traitFree + 5: 8, traitFree + 8: 64,
}

// appendInputs squeezes each trait into the range from 0 to 1, which keeps the
// network sane on boards unlike those that it was fitted to.
func (t *traits) appendInputs(inputs []float32) []float32 {
	for k, x := range t {
		half := 2.0
		if typical[k] != 0 {
			half *= typical[k]
		}
		inputs = append(inputs, float32(x)/float32(x+half))
	}
	return inputs
}
