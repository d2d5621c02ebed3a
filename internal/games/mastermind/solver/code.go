// Package solver breaks Mastermind codes. A [Position] counts the codes that fit
// the feedback so far and rates guesses, and [Autoplay] plays a [Strategy]
// against every secret. Nothing here is ever told a secret.
package solver

import (
	"math/bits"
	"slices"
	"sync"

	"example.com/arcade/pkg/engine/mastermind"
)

const (
	maxHoles  = mastermind.MaxHoles
	maxColors = mastermind.MaxColors
)

// A code is a row of pegs in a form that scores with two population counts.
// Colours count from 0.
type code struct {
	// pegs has maxColors bits a hole, one of them set. The first hole is highest,
	// so codes compare as they read.
	pegs uint64
	// colors has maxHoles bits a colour, and as many set as it has pegs.
	colors uint64
}

// colorBits returns the part of [code.colors] that counts one colour.
func colorBits(color int) uint64 { return (1<<maxHoles - 1) << (color * maxHoles) }

// with returns the code with one more peg at its end.
func (c code) with(color int) code {
	field := colorBits(color)
	return code{c.pegs<<maxColors | 1<<color, c.colors | (c.colors<<1|field&-field)&field}
}

// digits returns the colour in each hole.
func (c code) digits(holes int) (colors [maxHoles]int) {
	for hole := range holes {
		colors[hole] = bits.TrailingZeros64(c.pegs >> ((holes - 1 - hole) * maxColors))
	}
	return colors
}

func (c code) repeatsAColor() bool { return c.colors&(c.colors>>1)&^lastOfEachColor != 0 }

// lastOfEachColor has the highest bit of each colour's part of [code.colors].
const lastOfEachColor = (1<<(maxHoles*maxColors) - 1) / (1<<maxHoles - 1) << (maxHoles - 1)

func pack(text mastermind.Code) (c code) {
	for hole := range len(text) {
		c = c.with(int(text.At(hole)) - 1)
	}
	return c
}

func (c code) unpack() mastermind.Code {
	text := make([]byte, bits.OnesCount64(c.pegs))
	colors := c.digits(len(text))
	for hole := range text {
		text[hole] = byte('1' + colors[hole])
	}
	return mastermind.Code(text)
}

// universes holds the codes of each size that has been played: 20 KiB for the
// standard game, and 16 MiB if every size has been.
var universes [maxHoles + 1][maxColors + 1]struct {
	once sync.Once
	all  []code
}

// everyCode returns all codes of a size, lowest first, in a shared slice.
func everyCode(holes, colors int) []code {
	u := &universes[holes][colors]
	u.once.Do(func() { u.all = listCodes(holes, colors) })
	return u.all
}

func listCodes(holes, colors int) []code {
	all := []code{{}}
	for range holes {
		longer := make([]code, 0, len(all)*colors)
		for _, start := range all {
			for color := range colors {
				longer = append(longer, start.with(color))
			}
		}
		all = longer
	}
	return all
}

// A reply is feedback as a small number: 9 for each black pin, 1 for each white.
type reply uint8

// replies is more than any reply.
const replies = 64

func replyOf(f mastermind.Feedback) reply { return reply(9*f.Black + f.White) }

func (r reply) feedback() mastermind.Feedback {
	return mastermind.Feedback{Black: int(r / 9), White: int(r % 9)}
}

func (c code) score(guess code) reply {
	// A black pin is in both counts. The remainder changes nothing, and spares
	// callers a bounds check.
	return reply(8*bits.OnesCount64(c.pegs&guess.pegs)+bits.OnesCount64(c.colors&guess.colors)) % replies
}

// win returns the reply to a guess that is the secret.
func (c code) win() reply { return c.score(c) }

// A census counts the secrets that give each reply to one guess.
type census [replies]int32

func (c *census) take(secrets []code, guess code) {
	*c = census{}
	for _, secret := range secrets {
		c[secret.score(guess)]++
	}
}

// split groups secrets by their reply to guess, keeping their order. The guess
// itself is in no group.
func split(secrets []code, guess code) [][]code {
	var sizes census
	sizes.take(secrets, guess)
	var group [replies]int
	groups, room := make([][]code, 0, min(len(secrets), replies/2)), make([]code, len(secrets))
	for r, size := range sizes {
		if size > 0 && reply(r) != guess.win() {
			group[r] = len(groups)
			groups, room = append(groups, room[:0:size]), room[size:]
		}
	}
	for _, secret := range secrets {
		if secret != guess {
			i := group[secret.score(guess)]
			groups[i] = append(groups[i], secret)
		}
	}
	return groups
}

func (c *census) largest() int { return int(slices.Max(c[:])) }
