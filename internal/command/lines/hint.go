package lines

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
)

// asked is the last hint that was given, and how often it has been asked for again.
type asked struct {
	hint  string
	again int
}

// explain takes a hint a step further each time that the same one is asked for. A
// lesson's has all its steps at once.
func (s *session) explain(sight play.Sight, advice *game.Advice) {
	if sight.Lesson != nil {
		advice.Text = whole(advice)
		return
	}
	if hint := string(sight.Game) + advice.Text.String(); hint == s.asked.hint {
		s.asked.again++
	} else {
		s.asked = asked{hint: hint}
	}
	switch step := advice.Step(s.asked.again); {
	case !s.JSON:
		advice.Text = step.Text
		if len(step.More) > 0 {
			advice.Text = text.Join(" ", step.Text, text.New("Type hint again for more."))
		}
	case len(step.More) < len(advice.More):
		// Each answer in JSON stands alone, with the words that go with its reason.
		advice.Text = text.Join(" ", advice.Text, step.Text)
	}
}

// whole returns advice with all its further steps.
func whole(advice *game.Advice) text.Message {
	steps := []text.Message{advice.Text}
	for _, step := range advice.More {
		steps = append(steps, step.Text)
	}
	return text.Join(" ", steps...)
}
