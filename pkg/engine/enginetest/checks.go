package enginetest

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"example.com/arcade/pkg/engine"
)

// foreignMove belongs to no game.
type foreignMove struct{}

func (foreignMove) String() string { return "a move of another game" }

// garbage is no game's secret, since it has spaces.
const garbage engine.Secret = "not a secret"

func (t *trial) checkView() error {
	view := t.state.View()
	done, total := view.Progress()
	if done < 0 || done > total {
		return fmt.Errorf("the progress is %d of %d", done, total)
	}
	sealed := view.Sealed()
	if sealedDone, _ := sealed.Progress(); sealed.Status() != view.Status() || sealedDone != done {
		return errors.New("sealing changes the view's status or progress")
	}
	if !view.Status().Ended() && dump(sealed) != dump(view) {
		return errors.New("sealing changes a view before the end")
	}
	return nil
}

// checkRefusals offers what no state may take, and after the end, what no ended
// state may.
func (t *trial) checkRefusals() error {
	before, ended := snap(t.state), t.state.View().Status().Ended()
	moves, secrets := []engine.Move{foreignMove{}, nil}, []engine.Secret{garbage, ""}
	if ended {
		move := t.Move(t.rng, t.state.View())
		moves, secrets = append(moves, move), append(secrets, t.Game.Shuffle(t.rng, move))
	}
	refused := func(what string, next engine.State, err error) error {
		switch {
		case ended && !errors.Is(err, engine.ErrEnded):
			return fmt.Errorf("an ended game answers %s with %v, not ErrEnded", what, err) //nolint:errorlint // err may be nil
		case err == nil:
			return fmt.Errorf("%s is accepted", what)
		case !before.matches(next) || !before.matches(t.state):
			return fmt.Errorf("refusing %s changed the state", what)
		}
		return nil
	}
	var faults []error
	for _, move := range moves {
		next, err := t.state.Apply(move)
		faults = append(faults, refused(fmt.Sprintf("the move \"%v\"", move), next, err))
	}
	for _, secret := range secrets {
		next, err := t.state.Deal(secret)
		faults = append(faults, refused(fmt.Sprintf("the secret %q", secret), next, err))
	}
	return errors.Join(faults...)
}

func (t *trial) checkResign() error {
	before, ended := snap(t.state), t.state.View().Status().Ended()
	resigned := t.state.Resign()
	switch {
	case !before.matches(t.state):
		return errors.New("resigning changed the state that it was applied to")
	case ended && !before.matches(resigned):
		return errors.New("resigning changes an ended game")
	case !ended && resigned.View().Status() != engine.Lost:
		return errors.New("resigning does not lose")
	}
	return nil
}

// checkSecret deals a secret to the current state, which has asked for one.
func (t *trial) checkSecret(secret engine.Secret) error {
	if secret == "" || strings.ContainsFunc(string(secret), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }) {
		return fmt.Errorf("the secret %q is not printable text without spaces", secret)
	}
	dealt, err := t.state.Deal(secret)
	if err != nil {
		return fmt.Errorf("the shuffled secret %q is refused: %w", secret, err)
	}
	if again, err := dealt.Deal(secret); !errors.Is(err, engine.ErrDealt) || dump(again) != dump(dealt) {
		return errors.New("a second secret is not refused with ErrDealt")
	}
	switch {
	case t.DealsOpenly:
		return nil
	case dump(dealt.View()) != dump(t.state.View()):
		return fmt.Errorf("dealing %q shows in the view", secret)
	case dump(dealt.Resign().View().Sealed()) != dump(t.state.Resign().View().Sealed()):
		return fmt.Errorf("the secret %q shows in a sealed view", secret)
	}
	return nil
}

func (t *trial) checkText(move engine.Move) error {
	if move == nil {
		return nil
	}
	text := move.String()
	for _, line := range []string{text, " " + strings.ReplaceAll(strings.ToUpper(text), " ", " \t") + "\r\n"} {
		if got, err := t.Game.ParseMove(line); err != nil || !reflect.DeepEqual(got, move) {
			return errors.Join(fmt.Errorf("the move %q does not read back", line), err)
		}
	}
	return nil
}

// checkPast looks at every state of the game once more.
func (t *trial) checkPast() error {
	for i, past := range t.past {
		if !past.matches(past.state) {
			return fmt.Errorf("the state after %d steps was changed later", i)
		}
		if view := past.state.View(); !t.DealsOpenly && !view.Status().Ended() {
			if err := checkHidden(view, t.log[:i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkHidden looks for the text of a dealt secret anywhere in a view, unless
// the player happened to type it.
func checkHidden(view engine.View, log []engine.Step) error {
	var typed strings.Builder
	for _, step := range log {
		fmt.Fprintln(&typed, step.Move)
	}
	for _, step := range log {
		if step.Secret != "" && !strings.Contains(typed.String(), string(step.Secret)) && strings.Contains(dump(view), dump(step.Secret)) {
			return fmt.Errorf("the secret %q shows in the view after %d steps", step.Secret, len(log))
		}
	}
	return nil
}

func (t *trial) checkReplay() error {
	replayed, err := engine.Replay(t.Game, t.log)
	if err != nil {
		return fmt.Errorf("the log does not replay: %w", err)
	}
	if dump(replayed) != dump(t.state) {
		return errors.New("the log replays to another state")
	}
	return nil
}
