package lines

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// A studyState is one line of JSON in a lesson or puzzles, without the game's own
// fields. Scripts rely on these names; docs/learning.md explains them.
type studyState struct {
	ID     string        `json:"id"`
	Status engine.Status `json:"status"`
	Game   game.Name     `json:"game"`
	Mode   learn.Kind    `json:"mode"`
	Title  text.Message  `json:"title"`
	Task   text.Message  `json:"task,omitzero"`

	Step    int          `json:"step,omitempty"`
	Steps   int          `json:"steps,omitempty"`
	Pattern game.SkillID `json:"pattern,omitempty"`
	Solved  *int         `json:"solved,omitempty"`
	Best    *int         `json:"best,omitempty"`
	EndsIn  int64        `json:"ends_in_ms,omitempty"`

	Hint   string         `json:"hint,omitempty"`
	Advice text.Message   `json:"advice,omitzero"`
	Reason game.Fields    `json:"reason,omitempty"`
	Help   []text.Message `json:"help,omitempty"`
	Part   []text.Message `json:"part,omitempty"`
	Error  text.Message   `json:"error,omitzero"`
}

func (s *study) reply(ctx context.Context, r remark) error {
	sight := s.Run.Sight()
	defer func() { s.seen = sight }()
	if s.JSON {
		line, err := game.MarshalWith(s.state(sight, r), sight.Variant.Fields(sight.View))
		if err == nil {
			_, err = s.Out.Write(append(line, '\n'))
		}
		return err
	}
	position := s.position(sight, r)
	if sight.Board == s.seen.Board {
		r.told = slices.DeleteFunc(r.told, func(told text.Message) bool {
			return slices.ContainsFunc(position, func(shown text.Message) bool { return shown.String() == told.String() })
		})
	}
	words := s.Language.Say(text.Join("\n", slices.Concat(s.greeting(sight), s.answer(r), position, s.ending(ctx, sight))...))
	if words == "" {
		return nil
	}
	_, err := io.WriteString(s.Out, words+"\n")
	return err
}

func (s *study) state(sight learn.Sight, r remark) studyState {
	state := studyState{
		ID: fmt.Sprintf("%s-%d", sight.Kind, sight.Board), Status: sight.Status(), Game: sight.Subject.Game.About().Name, Mode: sight.Kind,
		Title: wording.RunTitle(sight), Pattern: sight.Skill.ID, Help: r.help, Part: r.part,
		Advice: text.Join(" ", r.verdict, whole(r.hint)), Reason: r.hint.Reason, Error: whole(r.objection),
	}
	if !sight.Over {
		state.Task = task(sight)
	}
	if sight.Kind == learn.Lesson {
		state.ID, state.Step, state.Steps = string(sight.Lesson.ID), sight.Step, sight.Steps
	} else {
		state.Solved = &sight.Score
	}
	if sight.Kind == learn.Rush {
		if state.Best = new(max(sight.Best, sight.Score)); !sight.Over {
			state.EndsIn = max(sight.Deadline.Sub(s.Visitor.Now()), time.Millisecond).Milliseconds()
		}
	}
	if r.hint.Move != nil {
		state.Hint = r.hint.Move.String()
	}
	if r.err != nil {
		state.Error = text.Of(r.err)
	}
	return state
}

// whole returns advice with all its further steps.
func whole(advice game.Advice) text.Message {
	steps := []text.Message{advice.Text}
	for _, step := range advice.More {
		steps = append(steps, step.Text)
	}
	return text.Join(" ", steps...)
}

func task(sight learn.Sight) text.Message {
	return text.Join(" ", wording.Task(sight), sight.Task.InLines)
}

func (s *study) greeting(sight learn.Sight) []text.Message {
	if s.seen.Board > 0 {
		return nil
	}
	lines := []text.Message{
		text.New("%s. This is play in plain text; for the screen, connect with ssh -t.", wording.RunTitle(sight)),
		text.New("Type %s, or help for more.", usages(sight.Variant.Moves())+", hint"),
	}
	if sight.Kind == learn.Rush {
		lines = append(lines, wording.RushTerms())
	}
	return lines
}

func (s *study) answer(r remark) []text.Message {
	switch {
	case r.err != nil:
		return []text.Message{r.verdict, text.Sentence(text.Of(r.err))}
	case !r.objection.Text.IsZero():
		return []text.Message{text.Join(" ", text.New("Taken back."), whole(r.objection))}
	case r.hint.Move != nil:
		return []text.Message{whole(r.hint), text.New("Type: %s", r.hint.Move.String())}
	}
	return slices.Concat(r.told, r.help, r.part, []text.Message{r.verdict})
}

// position shows the board and the task, where they are new or were asked for.
func (s *study) position(sight learn.Sight, r remark) (lines []text.Message) {
	if sight.Over && !r.task {
		return nil
	}
	newBoard := sight.Board != s.seen.Board
	if newBoard && s.seen.Board > 0 {
		lines = append(lines, text.New("A new board:"))
	}
	if newBoard || r.board && r.err == nil {
		lines = append(lines, sight.Variant.Show(sight.View)...)
	}
	if sight.Over || !newBoard && !r.task && sight.Step == s.seen.Step {
		return lines
	}
	progress := wording.RunProgress(sight)
	if sight.Kind == learn.Rush {
		progress = text.Join(", ", progress, wording.TimeLeft(sight.Deadline.Sub(s.Visitor.Now())))
	}
	return append(lines, text.Join(" ", text.Sentence(progress), task(sight)))
}

// ending says, once, how the run has ended and what can follow.
func (s *study) ending(ctx context.Context, sight learn.Sight) []text.Message {
	if !sight.Over || s.seen.Over {
		return nil
	}
	name := sight.Subject.Game.About().Name
	if following, ok := sight.Following(); ok {
		return []text.Message{text.New("Type next for the lesson \"%s\", or quit.", following.Title)}
	} else if sight.Kind == learn.Lesson {
		return []text.Message{text.New("That was the last lesson. To practise, connect with: puzzle %s", name)}
	}
	lines := []text.Message{wording.RushResult(sight)}
	if rushes, err := s.Visitor.Learning.Rushes(ctx, sight.Subject.Game, score.Solo, 0); err == nil && rushes.Own.Rank > 0 {
		lines = append(lines, text.New("Your place is %d. For the leaderboard, connect with: puzzle %s --scores", rushes.Own.Rank, name))
	}
	return append(lines, text.New("Type new for another rush, or quit."))
}
