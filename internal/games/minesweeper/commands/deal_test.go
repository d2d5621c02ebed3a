package commands_test

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/workbench"
)

func TestDealPrintsSheetsThatAnalyzeReads(t *testing.T) {
	sheets := gametest.Run(t, "", "deal", "4X2x3", "--count", "50")
	if !regexp.MustCompile(`^(mines: 3\nstart: [1-4],[12]\n\n([*.]{4}\n){2}\n){50}$`).MatchString(sheets) {
		t.Errorf("got\n%s", sheets)
	}
	reports := gametest.Run(t, sheets, "analyze", "-", "--json")
	if got := strings.Count(reports, `"no_guess":`); got != 50 {
		t.Errorf("%d of 50 layouts were analysed", got)
	}
}

func TestDealNoGuess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // where no search runs out of time
		// No 3x3x1 board can be cleared from its middle.
		for _, size := range []string{"expert", "3x3x1"} {
			reports := gametest.Run(t, gametest.Run(t, "", "deal", size, "--no-guess", "--count", "30"), "analyze", "-", "--json")
			if got := strings.Count(reports, `"no_guess":true`); got != 30 {
				t.Errorf("%s: %d of 30 layouts need no guess", size, got)
			}
		}
	})
}

func TestDealGraded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // where no search runs out of time
		for _, grade := range []string{"easy", "medium", "hard", "evil"} {
			reports := gametest.Run(t, gametest.Run(t, "", "deal", "expert", "--grade", strings.ToUpper(grade), "--count", "5"), "analyze", "-", "--json")
			if got := strings.Count(reports, `"no_guess":true,"grade":"`+grade+`"`); got != 5 {
				t.Errorf("%d of 5 layouts are %s", got, grade)
			}
		}
		for grade, want := range map[string]string{"evil": "no board of the grade evil was found for 3x3x1", "odd": "use easy, medium, hard or evil"} {
			if err := gametest.Execute(t.Context(), workbench.Streams{}, "deal", "3x3x1", "--grade", grade); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v", grade, err)
			}
		}
	})
}

// An interrupter presses Ctrl-C as soon as something is printed.
type interrupter struct {
	strings.Builder

	cancel context.CancelFunc
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.cancel()
	return i.Builder.Write(p)
}

func TestDealStopsBetweenSheets(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	out := &interrupter{cancel: cancel}
	err := gametest.Execute(ctx, workbench.Streams{Out: out}, "deal", "expert", "--count", "1000")
	if !errors.Is(err, context.Canceled) || err.Error() != "stopped after 1 of 1000 layouts" {
		t.Errorf("got %v", err)
	}
	if r := decode(t, gametest.Run(t, out.String(), "analyze", "-", "--json")); r.Mines != 99 {
		t.Errorf("the sheet has %d mines", r.Mines)
	}
}
