package pages_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// inEnglish runs a tour of one's own, whose clock starts at midnight and only moves
// when it is waited for.
func inEnglish(t *testing.T, size image.Point, follow func(*tour)) {
	inFakeTime(t, func(t *testing.T) {
		follow(&tour{newArcade(t), t, text.English, size, func(*testing.T, string, string) {}})
	})
}

func (p *tourist) shows(texts ...string) *tourist {
	p.t.Helper()
	expect.Contains(p.t, p.wait(0).Text(), texts...)
	return p
}

func (p *tourist) lacks(words string) *tourist {
	p.t.Helper()
	if screen := p.wait(0).Text(); strings.Contains(screen, words) {
		p.t.Errorf("the screen shows %q:\n%s", words, screen)
	}
	return p
}

func TestAMenuLeftOpenShowsTheNextDaily(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		p := r.arrive("ada", "").choose("Daily puzzle").press("s", "x", "x", "q").shows("lost")
		p.choose("Daily puzzle").lacks("Start").press("q")

		p.wait(24 * time.Hour).lacks("lost")
		p.choose("Daily puzzle").shows("Start").press("q")
		_, visitor := r.enterAs(r.t.Context(), r.t, "ada", &client.Client{})
		defer visitor.SignOut()
		state := expect.Must(visitor.History.DailyState(r.t.Context(), r.Catalog.Games()[0]))
		expect.Equal(r.t, state.Status, engine.Ready)
	})
}

func TestTheMenuNamesTheWholeVariantAndWhoIsHere(t *testing.T) {
	for _, size := range []image.Point{phone, desk} {
		t.Run(size.String(), func(t *testing.T) {
			inEnglish(t, size, func(r *tour) {
				r.arrive("bob", "")
				for _, name := range []string{"ada", guest} {
					r.arrive(name, "minesweeper intermediate --no-guess").press("q").shows("Intermediate, no guessing", "Here now:", "More")
				}
			})
		})
	}
}

func TestNewsIsNewForOneVisitAndLeadsOn(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		ada := r.arrive("ada", "mastermind").press("1111"+enter, "2222"+enter).breakCode()
		id := ada.press("v").read(`challenge \w+`)
		ada.press("\x03")

		_, bob := r.enterAs(r.t.Context(), r.t, "bob", &client.Client{})
		defer bob.SignOut()
		winChallenge(r.t, bob, strings.TrimPrefix(id, "challenge "))

		r.arrive("ada", "").choose("bob beat your game").shows("Replay: Mastermind", "bob").press("q").shows("bob beat your game")
		r.arrive("ada", "").lacks("bob beat your game").press("y").shows("bob beat your game")
	})
}

func TestTheMenuNamesTheDailysLeader(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		_, bob := r.enterAs(r.t.Context(), r.t, "bob", &client.Client{})
		defer bob.SignOut()
		winByAdvice(r.t, expect.Must(bob.Daily(r.t.Context(), r.Catalog.Games()[1])))
		r.arrive(guest, "").choose("bob leads").shows("Daily", "Today", "1  bob").press(down, right).shows("All time")
	})
}

const (
	ctrlO = "\x0f"
	// The controls that ring the bell, and that save and restore the window's title.
	bell, saveTitle, restoreTitle = "\a", "\x1b[22;2t", "\x1b[23;2t"
)

func (p *tourist) sent(controls string) int { return strings.Count(string(p.wait(0).Raw()), controls) }

func TestARaceNeedsNoFormAndIsTakenFromAnyPage(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		bob := r.arrive("bob", "").press("e", "oak")
		ada := r.arrive("ada", "").choose("bob").shows("Race bob").press("2")
		bob.shows("ada invites you", "ctrl-o answer")
		expect.Equal(r.t, bob.sent(bell), 1)
		expect.Equal(r.t, bob.sent(saveTitle+"\x1b]2;Arcade: an invitation\x1b\\"), 1)

		bob.press(ctrlO, "q").shows("oak")
		expect.Equal(r.t, bob.sent(restoreTitle), 1)
		bob.ClickText("ctrl-o answer")
		bob.wait(time.Second).press("p").shows("The race starts in")
		ada.shows("The race starts in")
		expect.Equal(r.t, ada.sent("Arcade: your game starts"), 1)

		ada.HangUp()
		expect.Equal(r.t, ada.sent(restoreTitle), 1)
	})
}

func TestAChallengeWaitsInTheMenuUntilItIsAnswered(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		bob := r.arrive("bob", "").press("o")
		r.arrive("ada", "").choose("bob").choose("Challenge")
		bob.shows("ctrl-o answer")
		expect.Equal(r.t, bob.sent("Arcade: a challenge"), 1)
		bob.press("q").shows("ada challenges you at Minesweeper")

		again := r.arrive("bob", "").choose("ada challenges you").shows("Decline").press("d").lacks("challenges you")
		again.press("\x03")
		bob.press("o", "q").lacks("ctrl-o").lacks("challenges you")
		r.arrive("ada", "").choose("bob declined").shows("Your matches")
	})
}

func TestARefusalIsHeardAndAlertsCanBeTurnedOff(t *testing.T) {
	inEnglish(t, desk, func(r *tour) {
		bob := r.arrive("bob", "").press("o").choose("Bell and title").press("q", "2", "1111"+enter)
		ada := r.arrive("ada", "").choose("bob").press("1")
		bob.press(ctrlO).shows("ada invites you: Minesweeper").press("n").lacks("ctrl-o")
		ada.shows("bob declined your invitation.")
		expect.Equal(r.t, bob.sent(bell)+bob.sent(saveTitle), 0)
	})
}

// winByAdvice plays to the end, without the game noting any help.
func winByAdvice(t *testing.T, playing play.Play) {
	t.Helper()
	for sight := expect.Must(playing.Sight()); !sight.View.Status().Ended(); sight = expect.Must(playing.Sight()) {
		advice := expect.Must(sight.Rules.Variant.(game.Adviser).Hint(t.Context(), sight.View, nil))
		expect.Must(playing.Move(t.Context(), advice.Move))
	}
}

// winChallenge breaks the code of a finished game with the first guess.
func winChallenge(t *testing.T, v *lobby.Visitor, id string) {
	t.Helper()
	replay := expect.Must(v.History.Replay(t.Context(), score.GameID(id)))
	playing := expect.Must(v.Challenge(t.Context(), room.Origin{Game: replay.ID}))
	expect.Must(playing.Move(t.Context(), mastermind.Guess(replay.Boards[0].Final.(mastermind.View).Secret())))
}
