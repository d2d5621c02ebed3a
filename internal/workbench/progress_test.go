package workbench

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/creack/pty"
)

func TestTheBarIsForTerminalsOnly(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	if NewProgressBar(null, "games").out != nil || NewProgressBar(&strings.Builder{}, "games").out != nil {
		t.Error("the bar draws on what is no terminal")
	}
	master, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer master.Close()
	defer terminal.Close()
	if bar := NewProgressBar(terminal, "games"); bar.out == nil || bar.columns != 80 {
		t.Errorf("a terminal of no size gets %+v", bar)
	}
}

func TestTheBarWaitsAndThenDrawsAFewTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := &ProgressBar{out: &out, columns: 80, unit: "games", began: time.Now()}
		bar.Update(1, 100)
		bar.Erase()
		time.Sleep(2 * time.Second)
		bar.Update(25, 100)
		bar.Update(26, 100)
		time.Sleep(time.Second)
		bar.columns = 10
		bar.Update(100, 100)
		bar.Erase()
		want := eraseLine + "[######                  ] 25 of 100 games, 6s left" + eraseLine + "[########" + eraseLine
		if out.String() != want {
			t.Errorf("got %q", &out)
		}
	})
}
