package codes

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestAPassIsStrongAndFitsAUserName(t *testing.T) {
	if bits := passWords * math.Log2(float64(len(words))); bits < 56 {
		t.Errorf("a pass has %.1f bits", bits)
	}
	longest := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	if size := passWords * len(longest+"-"); size > 64 {
		t.Errorf("a pass has up to %d bytes", size)
	}
	pass := NewPass()
	expect.Equal(t, ParsePass(" "+strings.ToUpper(strings.ReplaceAll(string(pass), "-", " "))), pass)
}

func TestWhatIsTakenForAPass(t *testing.T) {
	type verdict struct{ plausible, fragment bool }
	pass, piece, name := verdict{true, true}, verdict{false, true}, verdict{}
	for user, want := range map[string]verdict{
		string(NewPass()): pass, "oter-mapel-fax-owl-hat-box-jam": pass, "fox-owl-hat-box-jam": pass,
		"beach-delta-br": piece, "fox-owl-hat-box": piece,
		"oak-hill-park": name, "maple.leaf.fox": name, "otter": name, "anna-maria-de-la-cruz": name, "otter-maple-421": name,
		"one-two-three-four-five-six-seven": name, "a1b2c3d": name, "": name,
	} {
		expect.EqualFor(t, user, verdict{ParsePass(user).Plausible(), ParsePass(user).Fragment()}, want)
	}
}

// The value is that of Python's hashlib.pbkdf2_hmac.
func TestTheHashOfAPassNeverChanges(t *testing.T) {
	expect.Equal(t, expect.Must(Pass("otter-maple-fox-owl-hat-box-jam").Hash()), "b8ebfdfc2fe1c878ce9fec49ed1a11cde0c350b4ab3e1dc92094703e2dc5f70f")
}
