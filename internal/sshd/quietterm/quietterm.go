// Package quietterm keeps Bubble Tea, which Wish links, from asking the server's
// own terminal for its background colour at start-up. A terminal that does not
// answer would stall every command for seconds, and lose what was typed.
//
// Go initialises packages that are ready in the order of their import paths.
// This one is ready with Lip Gloss, as Bubble Tea is, and sorts before it, so it
// must import nothing else.
package quietterm

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
