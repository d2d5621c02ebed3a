package pages_test

import (
	"time"

	"example.com/arcade/internal/match"
)

// giveUp lets a match's countdown pass, and resigns.
func (p *tourist) giveUp() *tourist { return p.wait(match.Countdown).press("x", "x") }

func tourMatches(r *tour) {
	ada, bob := r.arrive("ada", ""), r.arrive("bob", "")
	ada.press("d").stop("You have no matches yet.").press("q")
	ada.press("m").stop("You play first, beside %s. The next player gets the same puzzle.")
	ada.wait(30 * time.Second).stop("Computer level %d").press("q").stop("Your clock runs on. Continue leads back to the match.")
	ada.press("c").giveUp().stop("Your game waits for the next player.")
	ada.press("v").stop("If nobody has played it by %s, it counts for nothing.").press("q")

	bob.press("m").stop("You play against %s (%s).").wait(time.Minute).stop("gave up")
	bob.giveUp().stop("You drew with %s.").press("v").stop("Rematch").press("e").giveUp().stop("Your game waits for %s.")

	ada.wait(time.Minute).stop("You drew with %s.").press("q", "d").stop("your turn")
	ada.press(enter).stop("Decline").press("d").stop("You have declined the challenge.")
	ada.press(enter).stop("Replay your game")
	bob.wait(time.Minute).stop("next match")

	bob.press("q", "w").choose("ada").stop("Invite to a new room")
	r.arrive("", "").press("m").stop("You play against %s.").giveUp().stop("next match")
}
