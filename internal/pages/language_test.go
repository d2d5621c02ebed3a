package pages_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/text"
)

func TestTheLanguageIsASettingThatIsKept(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a := newArcade(t)
		p := a.connect(t, "ada", desk, "")
		p.Type("o")
		p.click("Language")
		p.see("English")
		p.Type(strings.Repeat(right, slices.Index(text.Codes(), "de")))
		p.see("Einstellungen", "Deutsch", "Feldgröße")
		p.click("Zeichen")
		p.Type(right, right)
		p.see("ASCII", "Feldgroesse", "Ueber den Rand")
		p.Type("q1")
		p.see("Anfaenger", "f Fahne")
		p.Type(termtest.CtrlC)
		<-p.done

		_, visitor := a.enterAs(t.Context(), t, "ada", new(client.Client))
		defer visitor.SignOut()
		expect.Equal(t, visitor.Account.Preferences().Language, "de")
	})
}
