package lessons

import (
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
)

var oneOne = lesson{id: "1-1", title: text.New("The 1-1 pattern"), teaches: []solver.Pattern{solver.OneOne}, boards: []board{{
	picture: `
		.*..*
		*..*.
		11111
		00000`,
	steps: []step{{
		say:   text.New("The left 1 has its mine in one of two cells. The next 1 touches both, so that is its mine too. Open its third cell."),
		clues: cells{at(1, 3), at(2, 3)}, open: cells{at(3, 2)},
	}},
	moral: text.New("You still do not know which of the two is the mine, and you did not need to."),
}, {
	picture: `
		01*..
		01..*
		01...
		01**.
		01...`,
	steps: []step{{
		say:  text.New("It works in any direction. Find a 1-1 that starts at an edge, and open the safe cell."),
		open: cells{at(3, 3)},
	}},
	moral: text.New("Where 1-1 starts at an edge, the third cell is safe."),
}}}

var hole = lesson{id: "hole", title: text.New("The hole"), teaches: []solver.Pattern{solver.Hole}, boards: []board{{
	picture: `
		.*..*
		*...*
		.*1.*
		11111`,
	steps: []step{{
		say:   text.New("The lower 1 has its mine left or right of the hole. The 1 in the hole touches both, so it has no other. Open the three cells behind it."),
		clues: cells{at(3, 4), at(3, 3)}, open: cells{at(2, 2), at(3, 2), at(4, 2)},
	}},
	moral: text.New("One pattern opened three cells."),
}, {
	picture: `
		.*.10
		*.*10
		..110
		...10
		***10`,
	steps: []step{{
		say:  text.New("Find the hole in this wall, and open the three cells behind it."),
		open: cells{at(2, 2), at(2, 3), at(2, 4)},
	}},
	moral: text.New("When a hole shows the same number as the cell before it, all three cells behind it are safe."),
}}}

var oneTwo = lesson{id: "1-2", title: text.New("The 1-2 pattern"), teaches: []solver.Pattern{solver.OneTwo}, boards: []board{{
	picture: `
		.*..*.
		..*.**
		.1122.`,
	steps: []step{{
		say:   text.New("The marked 2 shares two cells with the 1, and only one of them can be a mine. So its third cell is a mine. Flag it."),
		clues: cells{at(3, 3), at(4, 3)}, flag: cells{at(5, 2)},
	}, {
		say:   text.New("The other mine of the 2 is in a shared cell, so the 1 has it too. Open the cell that only the 1 touches."),
		clues: cells{at(3, 3), at(4, 3)}, open: cells{at(2, 2)},
	}},
	moral: text.New("Along a wall, 1-2 has a mine past the 2 and a safe cell past the 1."),
}, {
	picture: `
		.*.*
		2*..
		2..*
		1*..
		1...
		...*`,
	steps: []step{{
		say:  text.New("Find the 1-2 along this wall. Flag the mine past the 2, and open the cell past the 1."),
		flag: cells{at(2, 2)}, open: cells{at(2, 5)},
	}},
	moral: text.New("Look for 1-2 along every straight wall: it is the root of the longer patterns."),
}}}

var oneTwoOne = lesson{id: "1-2-1", title: text.New("The 1-2-1 pattern"), teaches: []solver.Pattern{solver.OneTwoOne}, boards: []board{{
	picture: `
		*..*..*
		*.*.*.*
		.21212.`,
	steps: []step{{
		say:   text.New("The 2 can share only one mine with each 1. That leaves one way: a mine straight above each 1. Flag both."),
		clues: cells{at(3, 3), at(4, 3), at(5, 3)}, flag: cells{at(3, 2), at(5, 2)},
	}, {
		say:   text.New("Now all three numbers have their mines. Open the three other cells that they touch."),
		clues: cells{at(3, 3), at(4, 3), at(5, 3)}, open: cells{at(2, 2), at(4, 2), at(6, 2)},
	}},
	moral: text.New("In 1-2-1 the mines face the 1s."),
}, {
	picture: `
		.*.*
		...2
		*.*1
		...2
		..*1
		*..2
		...*`,
	steps: []step{{
		say:  text.New("Find the 1-2-1, and open its three safe cells. Flag the mines first if that helps."),
		open: cells{at(3, 2), at(3, 4), at(3, 6)},
	}},
	moral: text.New("Whenever you see 1-2-1 along a wall, the cell that faces the 2 is safe."),
}}}

var oneTwoTwoOne = lesson{id: "1-2-2-1", title: text.New("The 1-2-2-1 pattern"), teaches: []solver.Pattern{solver.OneTwoTwoOne}, boards: []board{{
	picture: `
		*..*...*
		*..**..*
		.112211.`,
	steps: []step{{
		say:   text.New("This is a 1-2 from each end, and each has a mine past its 2. So there is a mine straight above each 2. Flag both."),
		clues: cells{at(3, 3), at(4, 3), at(5, 3), at(6, 3)}, flag: cells{at(4, 2), at(5, 2)},
	}, {
		say:   text.New("Each marked 1 now has its mine. Open their four other cells."),
		clues: cells{at(3, 3), at(6, 3)}, open: cells{at(2, 2), at(3, 2), at(6, 2), at(7, 2)},
	}},
	moral: text.New("In 1-2-2-1 the mines face the 2s."),
}, {
	picture: `
		*212211*
		*..**...
		..*...*.`,
	steps: []step{{
		say:  text.New("Find the 1-2-2-1, and open its four safe cells."),
		open: cells{at(2, 2), at(3, 2), at(6, 2), at(7, 2)},
	}},
	moral: text.New("Two mines and four safe cells, at one glance."),
}}}

var reduction = lesson{id: "reduction", title: text.New("Patterns in disguise"), boards: []board{{
	picture: `
		.*..*
		*..*.
		22111
		F1000`,
	steps: []step{{
		say:   text.New("Each marked 2 touches a flag, so it needs one more mine and acts as a 1. That makes a 1-1 from the edge. Open its safe cell."),
		clues: cells{at(1, 3), at(2, 3)}, open: cells{at(3, 2)},
	}},
	moral: text.New("Subtracting the known mines from a number is called reducing it."),
}, {
	picture: `
		*..*..*
		*.*.*.*
		.42313.
		*2F101*`,
	steps: []step{{
		say:   text.New("Subtract 1 from each marked number that touches the flag. Which pattern is left? Flag its two mines."),
		clues: cells{at(3, 3), at(4, 3), at(5, 3)}, flag: cells{at(3, 2), at(5, 2)},
	}, {
		say:   text.New("Now open its three safe cells."),
		clues: cells{at(3, 3), at(4, 3), at(5, 3)}, open: cells{at(2, 2), at(4, 2), at(6, 2)},
	}},
	moral: text.New("2-3-1 was 1-2-1. When large numbers look hopeless, reduce them first."),
}}}

var twoNumbers = lesson{id: "two-numbers", title: text.New("Any two numbers"), teaches: []solver.Pattern{solver.TwoNumbers}, boards: []board{{
	picture: `
		..*.*
		*....
		22..*
		.*.*.`,
	steps: []step{{
		say:   text.New("Both mines of the left 2 are in cells that the right 2 touches too. Open the three cells that only the right 2 touches."),
		clues: cells{at(1, 3), at(2, 3)}, open: cells{at(3, 2), at(3, 3), at(3, 4)},
	}},
	moral: text.New("That was the idea of 1-1, with 2s."),
}, {
	picture: `
		*...*.
		...*..
		.14*.*
		..**..`,
	steps: []step{{
		say:   text.New("The 4 can share only one mine with the 1. Its other three must be in the cells that the 1 does not touch. Flag them."),
		clues: cells{at(2, 3), at(3, 3)}, flag: cells{at(4, 2), at(4, 3), at(4, 4)},
	}, {
		say:   text.New("The last mine of the 4 is shared, so the 1 has it too. Open the cells that only the 1 touches."),
		clues: cells{at(2, 3), at(3, 3)}, open: cells{at(1, 2), at(1, 3), at(1, 4)},
	}},
	moral: text.New("For any two numbers, ask how many mines the cells that they share can hold."),
}}}

var severalNumbers = lesson{id: "several-numbers", title: text.New("Several numbers"), teaches: []solver.Pattern{solver.SeveralNumbers}, boards: []board{{
	picture: `
		01*..
		12..*
		.*...
		..*.*`,
	steps: []step{{
		say:   text.New("Each marked 1 has a mine in its own pair of cells. The 2 touches both pairs, so those are its two mines. Open its fifth cell."),
		clues: cells{at(2, 1), at(1, 2), at(2, 2)}, open: cells{at(3, 3)},
	}},
	moral: text.New("No two of these numbers showed that. It took all three."),
}, {
	picture: `
		*..*.
		..*.*
		.*.31
		..*10`,
	steps: []step{{
		say:   text.New("The two 1s account for only two mines of this 3. Flag the third."),
		clues: cells{at(4, 3), at(5, 3), at(4, 4)}, flag: cells{at(3, 2)},
	}},
	moral: text.New("When no pattern helps, split the cells of a number into groups whose mines you can count."),
}}}
