package workbench

import (
	"bufio"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestTheBarIsForTerminalsOnly(t *testing.T) {
	var file strings.Builder
	if bar := NewProgressBar(&file, 100, "games"); bar.Set(25) != nil || bar.Finish() != nil || file.Len() > 0 {
		t.Errorf("a file gets %q", &file)
	}
	master, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer master.Close()
	_ = NewProgressBar(terminal, 100, "games").Set(25)
	terminal.Close()
	if drawn, _ := bufio.NewReader(master).ReadString(')'); !strings.Contains(drawn, "25/100") {
		t.Errorf("a terminal gets %q", drawn)
	}
}
