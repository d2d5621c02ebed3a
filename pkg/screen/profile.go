package screen

import (
	"slices"
	"strings"

	"example.com/arcade/pkg/screen/internal/output"
)

// Depth is how many colours a terminal shows.
type Depth uint8

// The depths, from least to most.
const (
	NoColor Depth = iota
	Colors16
	Colors256
	TrueColor
)

// A Theme is a family of palettes, one for each depth.
type Theme uint8

// The themes.
const (
	Classic Theme = iota
	Dark
	HighContrast
	ColorBlind
)

// A Profile says how to draw for one terminal.
type Profile struct {
	Depth Depth
	ASCII bool
	Theme Theme
	// Narrow keeps to characters whose width is not ambiguous. East Asian
	// terminals may give lines, blocks and accented letters two columns.
	Narrow bool
}

// Detect chooses a profile from a terminal's variables, given as KEY=VALUE.
func Detect(environ []string) Profile {
	get := func(name string) string {
		for _, pair := range slices.Backward(environ) {
			if key, value, _ := strings.Cut(pair, "="); key == name {
				return strings.ToLower(value)
			}
		}
		return ""
	}
	p := Profile{Depth: detectDepth(get("TERM"), get("COLORTERM"))}
	if get("NO_COLOR") != "" {
		p.Depth = NoColor
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := get(name); locale != "" {
			p.ASCII = !isUTF8(locale)
			language, _, _ := strings.Cut(strings.ReplaceAll(locale, ".", "_"), "_")
			p.Narrow = language == "ja" || language == "ko" || language == "zh"
			break
		}
	}
	return p
}

func detectDepth(term, colorTerm string) Depth {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(term, part) })
	}
	switch {
	case term == "dumb" || has("vt52", "vt10", "vt2", "vt3", "vt4", "-mono") || strings.HasSuffix(term, "-m"):
		return NoColor
	case colorTerm == "truecolor" || colorTerm == "24bit",
		has("kitty", "wezterm", "alacritty", "ghostty", "foot", "-direct", "-truecolor"):
		return TrueColor
	case has("256color", "putty") || term == "xterm" || term == "tmux":
		return Colors256
	}
	return Colors16
}

// Shapes reports whether the terminal can show lines, blocks and circles. If
// not, a [Canvas] draws the ASCII character that is most like each.
func (p Profile) Shapes() bool { return !p.ASCII && !p.Narrow }

// Pixels reports whether the terminal can show [Canvas.Paint].
func (p Profile) Pixels() bool { return p.Shapes() && p.Depth != NoColor }

// Fine reports whether the terminal can be trusted with glyphs beyond those of
// the IBM PC, such as eighths of a block. Consoles of few colours lack them.
func (p Profile) Fine() bool { return p.Shapes() && p.Depth >= Colors256 }

func (p Profile) repertory() output.Repertory {
	switch {
	case p.ASCII:
		return output.ASCII
	case p.Narrow:
		return output.Unambiguous
	}
	return output.Unicode
}
