// Package codes draws and reads the codes that players pass on or keep.
package codes

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
)

// words are short, easy to spell and unlike each other when spoken.
var words = strings.Fields(`
	acorn amber anchor apple apron arrow atlas bacon badge bagel bamboo banjo barn basil basket beach
	bell bench bike bird bison boat bolt book boot bottle box brick bridge brush bucket bunny
	butter button cabin cable cactus cake camel camp candle canoe canyon card cargo carpet carrot castle
	cave chair chalk cherry chess cliff clock cloud clover cobra coffee coin comet compass copper coral
	corn cotton crab crane crown cube daisy delta desk diver dock dolphin dome donkey door dragon
	drum duck eagle earth echo elbow ember engine falcon farm feather fence fern field fig finch
	fire fish flute forest fork fossil fox frog frost garden garlic gecko ginger glass globe glove
	goat gold goose grape grass guitar hammer harp hat hawk hazel helmet hill hippo honey hotel
	igloo ink island ivy jacket jade jam jazz jelly jet jungle kayak kettle king kite kitten
	kiwi koala ladder lake lamp laser lava leaf lemon lily lime lion lizard lobster lotus magnet
	mango map maple marble mask meadow melon milk mint mirror moon moss motor mouse muffin music
	napkin nest noodle north oak ocean olive onion opal orbit otter oven owl paddle panda paper
	park parrot pasta peach pebble pencil penguin pepper piano pickle pillow pilot pine pirate pizza planet
	plum pocket pond pony poppy puppy puzzle quilt rabbit radar radio raven ribbon rice river robin
	robot rocket rope ruby saddle salad salt sand scarf shark sheep shell silver sled snail snow
	sock sofa soup spider spoon star stone storm sugar swan table taco tango tent tiger toast
	tomato torch tower train tulip turtle valley velvet violin waffle wagon walnut willow window wolf zebra`)

// NewRoom returns one of about 66 million codes, such as otter-maple-421.
func NewRoom() room.Code {
	rng := game.Rand()
	word := func() string { return words[rng.IntN(len(words))] }
	return room.Code(fmt.Sprintf("%s-%s-%d", word(), word(), 100+rng.IntN(900)))
}

var parts = regexp.MustCompile(`[a-z]+|[0-9]+`)

// ParseRoom reads a code however its parts were spaced or capitalised.
func ParseRoom(text string) room.Code {
	return room.Code(strings.Join(parts.FindAllString(strings.ToLower(text), -1), "-"))
}

// IsRoom reports whether a text is a code that [NewRoom] could have drawn, however
// its parts are spaced or capitalised.
func IsRoom(typed string) bool {
	found := roomCode.FindStringSubmatch(strings.ToLower(typed))
	return found != nil && slices.Contains(words, found[1]) && slices.Contains(words, found[2])
}

var roomCode = regexp.MustCompile(`^([a-z]+)[-_. ]([a-z]+)[-_. ]?[0-9]{3}$`)

// A Secret is a link code, an invite or a rejoin code: 60 random bits.
type Secret string

// NewSecret draws a secret.
func NewSecret() Secret { return Secret(strings.ToLower(rand.Text()[:12])) }

// ParseSecret reads a secret however it was grouped or capitalised.
func ParseSecret(text string) Secret {
	return Secret(strings.ReplaceAll(string(ParseRoom(text)), "-", ""))
}

// String returns the code in groups, as it is shown.
func (c Secret) String() string { return string(c[:4] + "-" + c[4:8] + "-" + c[8:]) }

// Member returns who a guest with this rejoin code is in a room. Nothing of the
// code has to be stored.
func (c Secret) Member(id room.ID) room.MemberID {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", id, string(c)))
	return -1 - room.MemberID(binary.BigEndian.Uint64(sum[:])>>2)
}
