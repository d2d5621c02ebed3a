package pegboard

import (
	"bytes"
	"image"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

func (b *board) answerKey(key screen.Key) screen.Action {
	full := b.answer.Black+b.answer.White >= b.settings.Holes
	switch {
	case key == screen.KeyEnter:
		return b.giveAnswer()
	case key == 'u':
		return screen.Action{Move: mastermind.Undo{}}
	case '1' <= key && key <= '9':
		return b.enterCode(int(key - '0'))
	case key == '0' || key == screen.KeyDelete:
		b.code = b.emptyRow()
	case key == screen.KeyBackspace && b.answer.White > 0:
		b.answer.White--
	case key == screen.KeyBackspace && b.answer.Black > 0:
		b.answer.Black--
	case key == screen.KeyBackspace:
		b.code[max(len(bytes.TrimRight(b.code, string(empty)))-1, 0)] = empty
	case (key == 'b' || key == 'w') && full:
		return screen.Action{Message: b.scene.Say("A row has at most %d pins. Backspace removes one.", b.settings.Holes)}
	case key == 'b':
		b.answer.Black++
	case key == 'w':
		b.answer.White++
	}
	return screen.Action{}
}

// enterCode adds a peg to the player's own code.
func (b *board) enterCode(color int) screen.Action {
	hole := bytes.IndexByte(b.code, empty)
	switch {
	case color > b.settings.Colors:
		return b.noSuchColor()
	case hole < 0:
		return screen.Action{Message: b.scene.Say("Your code is complete. Delete clears it; b and w add pins.")}
	}
	b.code[hole] = byte(empty + color)
	return screen.Action{}
}

// due returns the pins that the player's code gives a guess, if they have entered one.
func (b *board) due(guess mastermind.Code) (pins mastermind.Feedback, known bool) {
	if !b.reversed || guess == "" || bytes.IndexByte(b.code, empty) >= 0 {
		return pins, false
	}
	return mastermind.Score(mastermind.Code(b.code), guess), true
}

func (b *board) misanswered(row int) bool {
	if row >= len(b.rows) {
		return false
	}
	pins, known := b.due(b.rows[row].Guess)
	return known && pins != b.rows[row].Feedback
}

func (b *board) giveAnswer() screen.Action {
	for i, row := range b.rows {
		if pins, _ := b.due(row.Guess); b.misanswered(i) {
			return screen.Action{Message: b.scene.Say("By your code, row %d gets %d black and %d white. Undo to correct it.", i+1, pins.Black, pins.White)}
		}
	}
	if pins, known := b.due(b.question); known && pins != b.answer {
		return screen.Action{Message: b.scene.Say("Your code gives this guess %d black and %d white.", pins.Black, pins.White)}
	}
	return screen.Action{Move: mastermind.Answer(b.answer)}
}

// drawInvitation explains the reversed game, over the rows that are still empty.
func (b *board) drawInvitation(p *painter) {
	area := image.Rect(p.rows.Min.X, p.row(0).Max.Y, p.pins(0).Min.X, p.rows.Max.Y)
	lines := wrap(b.scene.Say("Think of a code. Answer each guess with its pins. Type the code to have them checked."), area.Dx()-2)
	if area.Dy() < len(lines) {
		return
	}
	style := p.text.On(p.board)
	p.Fill(area, style.Char(' '))
	for i, line := range lines {
		p.Text(area.Min.X+(area.Dx()-screen.Width(line))/2, area.Min.Y+(area.Dy()-len(lines))/2+i, line, style)
	}
}
