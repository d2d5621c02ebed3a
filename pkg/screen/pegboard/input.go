package pegboard

import (
	"fmt"
	"image"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

func (b *board) Handle(event screen.Event) screen.Action {
	switch {
	case event.Kind == screen.Wheel:
		b.first += event.Scroll.Y
	case event.Key == screen.KeyPageUp:
		b.first -= b.layout.visible
	case event.Key == screen.KeyPageDown:
		b.first += b.layout.visible
	case event.Kind == screen.Press && event.Button == screen.LeftButton:
		return b.click(event.At)
	case event.Kind != screen.KeyPress:
	case !b.playable():
		b.first += event.Direction().Y
	default:
		return b.key(event)
	}
	return screen.Action{}
}

func (b *board) click(at image.Point) screen.Action {
	l := &b.layout
	switch {
	case at.In(l.up):
		b.first--
	case at.In(l.down):
		b.first++
	case !b.playable():
	case at.In(l.pins(len(b.rows) - b.first)):
		if !b.reversed {
			return b.submit()
		}
		b.answer = mastermind.Feedback{}
	default:
		return b.clickPeg(at)
	}
	return screen.Action{}
}

func (b *board) clickPeg(at image.Point) screen.Action {
	for i, key := range b.trayKeys() {
		if at.In(b.layout.slot(i)) {
			return b.key(screen.Event{Kind: screen.KeyPress, Key: key})
		}
	}
	for hole := range b.draft {
		if at.In(b.layout.hole(len(b.rows)-b.first, hole)) {
			b.hole, b.draft[hole] = hole, empty
		}
	}
	return screen.Action{}
}

var (
	colorKeys = []screen.Key("123456789")
	pinKeys   = []screen.Key{'u', 'b', 'w', screen.KeyEnter}
)

// trayKeys returns the key that each slot of the tray stands for.
func (b *board) trayKeys() []screen.Key {
	if b.reversed {
		return pinKeys
	}
	return colorKeys[:b.settings.Colors]
}

func (b *board) key(event screen.Event) screen.Action {
	b.chase = true
	if b.reversed {
		return b.answerKey(event.Key)
	}
	step := event.Direction()
	switch key := event.Key; {
	case key == screen.KeyEnter:
		return b.submit()
	case '0' <= key && key <= '9':
		return b.place(int(key - '0'))
	case key == screen.KeyBackspace:
		if b.draft[b.hole] == empty {
			b.hole = max(b.hole-1, 0)
		}
		b.draft[b.hole] = empty
	case key == screen.KeyDelete:
		b.draft[b.hole] = empty
	case key == ' ':
		b.cycle(1)
	case step.Y != 0:
		b.cycle(step.Y)
	default:
		b.hole = min(max(b.hole+step.X, 0), len(b.draft)-1)
	}
	return screen.Action{}
}

// cycle gives the selected hole the next colour, or the one before.
func (b *board) cycle(by int) {
	colors, now := b.settings.Colors, int(b.draft[b.hole]-empty)
	if now == 0 && by < 0 {
		now = 1
	}
	b.draft[b.hole] = byte('1' + (now-1+by+colors)%colors)
}

// place fills the selected hole and selects the next empty one.
func (b *board) place(color int) screen.Action {
	if color < 1 || color > b.settings.Colors {
		return screen.Action{Message: fmt.Sprintf("The colours are 1 to %d.", b.settings.Colors)}
	}
	b.draft[b.hole] = byte(empty + color)
	for i := range b.draft {
		if hole := (b.hole + i) % len(b.draft); b.draft[hole] == empty {
			b.hole = hole
			break
		}
	}
	return screen.Action{}
}

func (b *board) submit() screen.Action {
	if n := b.missing(); n > 0 {
		return screen.Action{Message: fmt.Sprintf("The row is incomplete: fill all %d holes first (%d to go).", len(b.draft), n)}
	}
	b.sent = mastermind.Code(b.draft)
	return screen.Action{Move: mastermind.Guess(b.sent)}
}

func (b *board) answerKey(key screen.Key) screen.Action {
	full := b.answer.Black+b.answer.White >= b.settings.Holes
	switch {
	case key == screen.KeyEnter:
		return screen.Action{Move: mastermind.Answer(b.answer)}
	case key == 'u':
		return screen.Action{Move: mastermind.Undo{}}
	case key == screen.KeyBackspace && b.answer.White > 0:
		b.answer.White--
	case key == screen.KeyBackspace && b.answer.Black > 0:
		b.answer.Black--
	case (key == 'b' || key == 'w') && full:
		return screen.Action{Message: fmt.Sprintf("A row has at most %d pins. Backspace removes one.", b.settings.Holes)}
	case key == 'b':
		b.answer.Black++
	case key == 'w':
		b.answer.White++
	}
	return screen.Action{}
}
