package pages_test

import (
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

func tourSelfPaced(r *tour) {
	ctx, visitor := r.enterAs(r.t.Context(), r.t, "Ella", &client.Client{})
	mines := visitor.Catalog.Games()[0]
	plan := tournament.Plan{Rounds: 3, Break: time.Second, Within: 7 * 24 * time.Hour, Listed: true}
	plan.Setup = room.SetupOf(room.Heat, mines, visitor.RaceVariant(mines))
	plan.Setup.Terms = tournament.UsualTerms()
	expect.Must(visitor.NewTournament(ctx, plan))
	visitor.SignOut()
	organiser := r.arrive("Ella", "").press("u", enter)
	organiser.stop("Each plays once, when they like, until %s. The boards stay secret until then.")

	ada := r.arrive("ada", "").press("u", enter).wait(time.Hour).stop("start your round")
	ada.press("r").stop("back").wait(3 * time.Second).stop("help")
	ada.press("p").stop("Your clock is running. Press b for your board.").press("b", "x", "x")
	ada.stop("start your round")
	for range 2 {
		ada.press("r").wait(5 * time.Minute)
	}
	r.arrive("bob", "").press("u", enter).wait(time.Minute)
	ada.stop("You have played all your rounds.").stop("yet to play")
	organiser.press("e", "y").stop("The tournament is over. Nobody scored.")
}
