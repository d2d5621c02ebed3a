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
	for user, want := range map[string]bool{
		string(NewPass()): true, "fox-owl-hat": true, "oter-mapel-fax-owl-hat-box-jam": true,
		"otter": false, "anna-maria-lopez": false, "jürgen.müller-lüdenscheidt.x": false, "otter-maple-421": false, "a1b2c3d": false, "": false,
	} {
		expect.EqualFor(t, user, ParsePass(user).Plausible(), want)
	}
}

// The value is that of Python's hashlib.pbkdf2_hmac.
func TestTheHashOfAPassNeverChanges(t *testing.T) {
	expect.Equal(t, expect.Must(Pass("otter-maple-fox-owl-hat-box-jam").Hash()), "b8ebfdfc2fe1c878ce9fec49ed1a11cde0c350b4ab3e1dc92094703e2dc5f70f")
}
