package game

import "slices"

// A Revised is a [Variant] whose rules have changed since their first release.
// A stored game names the version that it began under, and is played by that.
type Revised interface {
	// Earlier returns the variant under each earlier version, oldest first.
	Earlier() []Variant
}

// Versions returns a variant under every version of its rules, from version 1.
func Versions(v Variant) []Variant {
	if revised, ok := v.(Revised); ok {
		return append(slices.Clip(revised.Earlier()), v)
	}
	return []Variant{v}
}
