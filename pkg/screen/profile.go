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
			p.ASCII = !strings.Contains(locale, "utf-8") && !strings.Contains(locale, "utf8")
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

// Pixels reports whether the terminal can show [Canvas.Paint].
func (p Profile) Pixels() bool { return !p.ASCII && p.Depth != NoColor }

// Fine reports whether the terminal can be trusted with glyphs beyond those of
// the IBM PC, such as eighths of a block. Consoles of few colours lack them.
func (p Profile) Fine() bool { return !p.ASCII && p.Depth >= Colors256 }

// A Color comes from [Profile.Color]. The zero value is the terminal's own.
type Color uint16

// Color picks one of three forms of a colour: 0xRRGGBB, which keeps five bits of
// each part, an index among 256, or an index among 16. They are given apart
// because the nearest of 16 to orange, brown and red is one and the same.
func (p Profile) Color(rgb uint32, of256, of16 uint8) Color {
	switch p.Depth {
	case TrueColor:
		return Color(output.Direct(rgb))
	case Colors256:
		return Color(output.Indexed(of256))
	case Colors16:
		return Color(output.Indexed(of16))
	default:
		return 0
	}
}

// A Style is how a character looks. The zero value is the terminal's own.
type Style struct {
	fg, bg Color
	attr   output.Attr
}

// On returns the style of this colour on a background.
func (c Color) On(bg Color) Style { return Style{fg: c, bg: bg} }

// In returns the style with another colour for the text.
func (s Style) In(fg Color) Style { return Style{fg, s.bg, s.attr} }

// Bold returns the style in bold.
func (s Style) Bold() Style { return Style{s.fg, s.bg, s.attr | output.Bold} }

// Underline returns the style underlined.
func (s Style) Underline() Style { return Style{s.fg, s.bg, s.attr | output.Underline} }

// Solid returns a style that has a background even without colour, where it is
// reverse video.
func (s Style) Solid() Style {
	if s.bg == 0 {
		s.attr |= output.Reverse
	}
	return s
}

// A Char is a character in a style, ready for [Canvas.Put].
type Char = output.Cell

// Char returns r, which must be one column wide, in the style.
func (s Style) Char(r rune) Char {
	return output.NewCell(r, output.Color(s.fg), output.Color(s.bg), s.attr)
}
