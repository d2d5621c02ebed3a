package lessons

import (
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/mastermind"
)

var all = []lesson{pins, colours, places, repeats, guessing}

var pins = lesson{id: "pins", title: text.New("Reading the pins"), boards: []board{{
	colors: 3, secret: "212",
	steps: []step{{
		say: text.New("The secret is a row of three pegs. Each guess earns a clue. Try three reds: red is colour 1."),
		ask: theAnswer, answer: "111",
		onScreen: text.New("Type 111 and Enter, or click red three times and OK."), inLines: text.New("Type guess 111."),
	}, {
		say: text.New("A black pin means a right colour in its right place. You got one, so the secret has one red, but the pin does not say where. Try red in the middle: 313."),
		ask: theAnswer, answer: "313",
	}, {
		say:    text.New("Again one black pin, so red (1) is in the middle. Pins always line up from the left, whichever peg earned them. Yellow (3) is out. Enter the secret."),
		answer: "212", why: text.New("There is only one red and no yellow, which leaves orange for the rest."),
	}},
	moral: text.New("A black pin for every peg: the code is broken."),
}, {
	colors: 3, secret: "231", rows: []rules.Code{"123", "312"},
	steps: []step{{
		say:    text.New("A white pin means a right colour in a wrong place. Both rows have all colours right and all places wrong. Enter the secret."),
		answer: "231", why: text.New("Red is neither first nor second, so it is last. Each colour has just one place left."),
	}},
	moral: text.New("Pins only count pegs. Their order never says which peg earned them."),
}}}

var colours = lesson{id: "colours", title: text.New("Ruling out colours"), boards: []board{{
	colors: 4, secret: "444", rows: []rules.Code{"112", "233"},
	steps: []step{{
		say:    text.New("A row without pins is good news: none of its colours is in the secret. Enter the only code that is left."),
		answer: "444", why: text.New("Red, orange and yellow are out, and a secret may repeat a colour."),
	}},
	moral: text.New("A secret may use one colour many times."),
}, {
	colors: 5, secret: "344", rows: []rules.Code{"125", "312", "444"},
	steps: []step{{
		say:    text.New("Row 1 rules out three colours. So which peg earned the pin of row 2? Row 3 tells you the rest. Enter the secret."),
		answer: "344", why: text.New("In row 2 only yellow can be right, so it is first. Row 3 shows two blues."),
	}},
	moral: text.New("Beside colours that are ruled out, a peg is tested alone."),
}, {
	colors: 6, secret: "5565", rows: []rules.Code{"1234", "5555", "1161"},
	steps: []step{{
		say:    text.New("Now with four pegs and six colours, as in a real game. Rule colours out first, then enter the secret."),
		answer: "5565", why: text.New("Only brown and green are left. Row 2 shows three browns, and row 3 puts green third."),
	}},
	moral: text.New("Find the colours first, and their places after."),
}}}

var places = lesson{id: "places", title: text.New("Finding places"), boards: []board{{
	colors: 4, secret: "213", rows: []rules.Code{"444", "144", "441", "243"},
	steps: []step{{
		say:    text.New("Blue (4) is out, so rows 2 and 3 test red (1) alone, and say where it is not. Row 4 places the rest. Enter the secret."),
		answer: "213", why: text.New("Red is neither first nor last. In row 4, orange and yellow are both in place."),
	}},
	moral: text.New("A white pin rules a place out, which is as useful as finding one."),
}, {
	colors: 4, secret: "1243", rows: []rules.Code{"1234", "2134"},
	steps: []step{{
		say:    text.New("Row 2 swaps only the first two pegs of row 1, and loses both black pins. So which pegs were in place? Enter the secret."),
		answer: "1243", why: text.New("The first two were right in row 1, so the last two must change places."),
	}},
	moral: text.New("Compare rows that differ little: the change in their pins comes from the pegs that changed."),
}}}

var repeats = lesson{id: "repeats", title: text.New("Repeated colours"), boards: []board{{
	colors: 3, secret: "313", rows: []rules.Code{"222", "121"},
	steps: []step{{
		say:    text.New("Each peg of the secret earns one pin at most. Row 2 has two reds (1) but one white pin. How many reds are there, and where? Enter the secret."),
		answer: "313", why: text.New("There is one red, and it is neither first nor last. Orange is out, so the rest is yellow."),
	}},
	moral: text.New("Two reds and one pin mean exactly one red."),
}, {
	colors: 4, secret: "2211", rows: []rules.Code{"1122"},
	steps: []step{{
		say:    text.New("Four white pins: every peg is in the secret, and none is in its place. One row is enough. Enter the secret."),
		answer: "2211", why: text.New("Both reds must leave the first two places."),
	}},
	moral: text.New("Black and white together count the pegs whose colour is right."),
}}}

var guessing = lesson{id: "guessing", title: text.New("Choosing a guess"), boards: []board{{
	colors: 6, secret: "3415", rows: []rules.Code{"1122", "3344"},
	steps: []step{{
		say: text.New("A good habit is to try only codes that could be the secret. Enter any code that would have given both rows their pins."),
		ask: anyFit, answer: "3451", why: text.New("Move one peg of row 1. From row 2, keep one and move one. Fill up with a new colour."),
	}},
	moral: text.New("Such a guess may win at once, and it always rules codes out."),
}, {
	colors: 6, secret: "115", rows: []rules.Code{"111", "112", "116"},
	steps: []step{{
		say: text.New("The secret is 113, 114 or 115, and you have two guesses. Trying each is too slow. Find a row that would get different pins from each."),
		ask: aSplit, answer: "344", why: text.New("Put one candidate colour last and another elsewhere: black, white or no pin will tell."),
	}, {
		say:    text.New("Now the pins say which of 113, 114 and 115 it is. Enter the secret."),
		answer: "115", why: text.New("Only one of the three would have given your row those pins."),
	}},
	moral: text.New("Sometimes the best guess cannot be the secret, but tells the candidates apart."),
}}}
