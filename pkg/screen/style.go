package screen

import (
	"example.com/arcade/pkg/screen/internal/output"
)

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
