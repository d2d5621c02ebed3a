package lessons

import (
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
)

var (
	toOpen = controls{
		text.New("Click it, or use the arrows and space."),
		text.New("Type open, its column and its row."),
	}
	toFlag = controls{
		text.New("Right-click it, or go there and press f."),
		text.New("Type flag, its column and its row."),
	}
	toChord = controls{
		text.New("Click the number, or press space on it."),
		text.New("Type open, with the column and row of the number."),
	}
)

var numbers = lesson{id: "numbers", title: text.New("What a number means"), teaches: []solver.Pattern{solver.OneNumber, solver.AllMines}, boards: []board{{
	picture: `
		*....
		.*...
		.....
		.....`,
	steps: []step{{
		say:  text.New("Mines hide under some cells. You win by opening all the others. Start with the one shown as safe."),
		safe: cells{at(5, 4)}, controls: toOpen, open: cells{at(5, 4)},
		otherwise: text.New("In a game you may start anywhere. Here, open the cell shown as safe."),
	}, {
		say:   text.New("A number counts the mines in the 8 cells around it. The marked 1 has its one mine, which is shown. So its other covered neighbour is safe: open it."),
		clues: cells{at(3, 1)}, mines: cells{at(2, 2)}, open: cells{at(2, 1)},
	}, {
		say:   text.New("Diagonal cells count too: the same mine fills this 1. Open its other covered neighbour."),
		clues: cells{at(1, 3)}, mines: cells{at(2, 2)}, open: cells{at(1, 2)},
	}},
	moral: text.New("Only mines are still covered, so the board is won. They get their flags by themselves."),
}, {
	picture: `
		*.*..*
		F.F.F.
		121211
		000000`,
	steps: []step{{
		say:   text.New("Flags stand on known mines. The marked 2 touches two flags, so it has all its mines. Open its other covered neighbour."),
		clues: cells{at(2, 3)}, open: cells{at(2, 2)},
	}, {
		say:   text.New("Now on your own: each marked number shows one safe cell. Open both."),
		clues: cells{at(4, 3), at(6, 3)}, open: cells{at(4, 2), at(6, 2)},
	}},
	moral: text.New("When a number has all its mines, its other neighbours are safe. Most moves are just this."),
}}}

var flags = lesson{id: "flags", title: text.New("Finding mines"), boards: []board{{
	picture: `
		0001..*
		0001*.*
		0001121
		0000000`,
	steps: []step{{
		say:   text.New("The marked 1 touches only one covered cell, so that cell is its mine. Put a flag on it."),
		clues: cells{at(4, 3)}, flag: cells{at(5, 2)}, controls: toFlag,
	}, {
		say:   text.New("These two 1s touch your flag, so they have their mine. Open their other covered neighbours."),
		clues: cells{at(4, 1), at(5, 3)}, open: cells{at(5, 1), at(6, 2)},
	}, {
		say:   text.New("Now this 1 has only one covered neighbour left. Flag it."),
		clues: cells{at(7, 3)}, flag: cells{at(7, 2)},
	}},
	moral: text.New("A mine shows safe cells, and those show the next mine. The count of mines left goes down with each flag."),
}, {
	picture: `
		.*..*.
		.***.*
		123221
		000000`,
	steps: []step{{
		say:   text.New("The marked 3 touches just three covered cells, so all of them are mines. Flag them."),
		clues: cells{at(3, 3)}, flag: cells{at(2, 2), at(3, 2), at(4, 2)},
	}, {
		say:   text.New("Each marked 2 now has both its mines. Open what is safe next to them."),
		clues: cells{at(2, 3), at(4, 3)}, open: cells{at(1, 2), at(5, 2)},
	}},
	moral: text.New("Flags are only notes for yourself: it is opening the safe cells that wins."),
}}}

var chords = lesson{id: "chords", title: text.New("Chords"), boards: []board{{
	picture: `
		.*...*.
		.......
		*.F1.*.
		1211111`,
	steps: []step{{
		say:   text.New("The marked 1 has its flag. Open the 1 itself, and all its other neighbours open at once. That is a chord."),
		clues: cells{at(4, 3)}, controls: toChord, chord: cells{at(4, 3)},
		otherwise: text.New("This step asks for a chord: open the marked number itself."),
	}, {
		say:   text.New("This new 1 touches the same flag. Chord on it too."),
		clues: cells{at(4, 2)}, chord: cells{at(4, 2)},
		otherwise: text.New("This step asks for a chord: open the marked number itself."),
	}, {
		say:   text.New("A chord does nothing until the number has its flags. Flag the only covered cell that this 1 touches."),
		clues: cells{at(5, 4)}, flag: cells{at(6, 3)},
		otherwise: text.New("First put a flag on the mine of the marked 1."),
	}, {
		say:   text.New("Your flag also serves this 1. Chord on it."),
		clues: cells{at(5, 3)}, chord: cells{at(5, 3)},
		otherwise: text.New("This step asks for a chord: open the marked number itself."),
	}},
	moral: text.New("A chord trusts your flags. In a game, a wrong flag makes it open a mine."),
}}}
