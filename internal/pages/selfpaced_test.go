package pages_test

import "time"

func tourSelfPaced(r *tour) {
	organiser := r.arrive("Ella", "").press("u", "n").turn("When", 3).choose("Open the tournament")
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
