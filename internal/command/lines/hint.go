package lines

import (
	"context"

	"example.com/arcade/internal/text"
)

// asked is the last hint that was given, and how often it has been asked for again.
type asked struct {
	hint  string
	again int
}

// hint explains a step further each time that it is asked for the same hint.
func (s *session) hint(ctx context.Context, _ string) answer {
	advice, err := s.Seat.Hint(ctx)
	if err != nil {
		return answer{err: err}
	}
	if hint := string(s.seen.Game) + advice.Text.String(); hint == s.asked.hint {
		s.asked.again++
	} else {
		s.asked = asked{hint: hint}
	}
	switch step := advice.Step(s.asked.again); {
	case !s.JSON:
		if advice.Text = step.Text; len(step.More) > 0 {
			advice.Text = text.Join(" ", step.Text, text.New("Type hint again for more."))
		}
	case len(step.More) < len(advice.More):
		// Each answer in JSON stands alone, with the words that go with its reason.
		advice.Text = text.Join(" ", advice.Text, step.Text)
	}
	return answer{advice: &advice}
}
