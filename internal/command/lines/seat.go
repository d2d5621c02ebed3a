package lines

import (
	"strings"
	"time"

	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// tellName tells a guest who has joined others what they are called, and of seats that
// may be theirs.
func (v *textFormat) tellName(sight play.Sight) {
	if sight.Rejoin == "" {
		return
	}
	v.say(text.New("You are in as %s.", sight.Name()))
	if away := v.Visitor.SeatsAway(); len(away) > 0 {
		v.say(text.New("This is a new seat. If you are %s, get yours back with: join %s --name NAME", strings.Join(away, ", "), sight.Spec.Code))
	}
}

// penaltyVerdict is zero for a move that has cost nothing.
func penaltyVerdict(cost time.Duration, sight play.Sight) text.Message {
	verdict := wording.Penalty(cost, sight.Rules.Variant)
	if lives, counted := sight.LivesLeft(); counted && cost > 0 {
		return text.Join(" ", verdict, text.Plural(lives, "You have %d life.", "You have %d lives."))
	}
	return verdict
}
