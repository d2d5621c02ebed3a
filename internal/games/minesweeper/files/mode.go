package files

// A Mode is the rules that an EVF was played by, under Metasweeper's name for
// them. It is empty for other replays.
type Mode string

// The modes that bend the rules for a guess.
const (
	weakNoGuess     Mode = "weak_no_guess"
	quasiNoGuess    Mode = "quasi_no_guess"
	strongGuessable Mode = "strong_guessable"
	weakGuessable   Mode = "weak_guessable"
	// Recursive stands for the modes in which a chord or a flag sets off others.
	Recursive Mode = "recursive"
)

var evfModes = [...]Mode{
	"classic", "upk", "cheat", "density", "win7", "classic_no_guess", "strong_no_guess",
	weakNoGuess, quasiNoGuess, strongGuessable, weakGuessable,
	Recursive, Recursive, Recursive, Recursive, Recursive, Recursive,
}

func evfMode(number int) Mode {
	if number >= len(evfModes) {
		return "unknown"
	}
	return evfModes[number]
}

// SparesAnyGuess reports whether mines move away from any cell that could be safe.
func (m Mode) SparesAnyGuess() bool { return m == strongGuessable || m == weakGuessable }

// SparesForcedGuess reports whether they do so at least when no cell is sure to be safe.
func (m Mode) SparesForcedGuess() bool {
	return m == weakNoGuess || m == quasiNoGuess || m.SparesAnyGuess()
}
