package lessons

import (
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
)

var counting = lesson{id: "counting", title: text.New("Counting the mines"), teaches: []solver.Pattern{solver.MineCount}, boards: []board{{
	picture: `
		..F20
		FFF20
		23210`,
	steps: []step{{
		say:      text.New("No number touches the last two cells. But the count of mines left is 0, so both are safe. Open them."),
		controls: controls{onScreen: text.New("The count is at the top left.")},
		open:     cells{at(1, 1), at(2, 1)},
	}},
	moral: text.New("Near the end, the counter is one more clue."),
}, {
	picture: `
		..100
		.*210
		12F10
		01110`,
	steps: []step{{
		say:   text.New("Only one mine is left, and both marked 1s need it. Flag the one cell that touches both."),
		clues: cells{at(3, 1), at(1, 3)}, flag: cells{at(2, 2)},
	}, {
		say:  text.New("That was the last mine. Open the rest."),
		open: cells{at(1, 1), at(2, 1), at(1, 2)},
	}},
	moral: text.New("Before you guess at the end of a game, count."),
}}}

var guessing = lesson{id: "guessing", title: text.New("Guessing well"), boards: []board{{
	picture: `
		.....*.
		.1.*.3*
		*....*.`,
	steps: []step{{
		say:        text.New("Here nothing is certain, so you must guess. Open the safer of two cells: 3,1 beside the 1, or 5,1 beside the 3. The column comes first."),
		ratherThan: cells{at(5, 1)}, open: cells{at(3, 1)},
		otherwise: text.New("Around the 1, one cell in 8 is a mine. Around the 3, it is three in 8. So open 3,1."),
	}},
	moral: text.New("Divide the mines that a number needs by its covered cells: 1 in 8 beats 3 in 8."),
}, {
	picture: `
		01*....*
		01...*..`,
	steps: []step{{
		say:        text.New("Three mines are left. One is beside the 1s, and two are among the other ten cells. Open the safer of 3,2 and the corner 8,2."),
		ratherThan: cells{at(3, 2)}, open: cells{at(8, 2)},
		otherwise: text.New("Beside the 1s, one cell in 2 is a mine. Elsewhere it is two in 10. So open 8,2."),
	}},
	moral: text.New("Far cells are often safer, and corners most often open an area. A 50/50 that no number can ever settle is best taken at once."),
}}}

var fewerClicks = lesson{id: "fewer-clicks", title: text.New("Fewer clicks"), boards: []board{{
	picture: `
		*.100
		.*100
		11100
		00000`,
	steps: []step{{
		say:   text.New("Fast players skip most flags. Keep the mine in your head, and open the safe cell beside the marked 1 with a single click."),
		clues: cells{at(3, 1)}, open: cells{at(2, 1)},
		otherwise: text.New("That spends a click on something else. Open the safe cell beside the marked 1 directly."),
	}},
	moral: text.New("A flag that leads to no chord is a click wasted."),
}, {
	picture: `
		*.....*
		.......
		***1.*.
		2321111`,
	steps: []step{{
		say:   text.New("The 3 shows three mines, but only one of them helps the marked 1. Flag just that one, then chord: two clicks for four cells."),
		clues: cells{at(4, 3)}, flag: cells{at(3, 3)}, chord: cells{at(4, 3)},
		otherwise: text.New("That takes more clicks. Flag the mine that touches the marked 1, and then open the 1 itself."),
	}, {
		say: text.New("One flag can serve many chords. Find the single click that now opens three cells."), chord: cells{at(4, 2)},
		otherwise: text.New("There is a better click: look for a new 1 that touches your flag."),
	}},
	moral: text.New("Seven cells in three clicks. Flag when the chord then opens three cells or more."),
}}}
