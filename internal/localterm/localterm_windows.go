package localterm

import (
	"context"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// sizeWatcher polls, because a console that is read as bytes reports no resizes.
func (t *terminal) sizeWatcher() func(context.Context) {
	width, height := t.Size()
	return func(ctx context.Context) {
		ticker := time.NewTicker(200 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if w, h := t.Size(); w != width || h != height {
				width, height = w, h
				t.signalResize()
			}
		}
	}
}

// enableSequences makes the console obey escape sequences.
func enableSequences(out *os.File) (restore func()) {
	console := windows.Handle(out.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(console, mode) }
}

// platformEnviron describes a Windows console, which sets no TERM.
func platformEnviron() []string {
	if os.Getenv("TERM") != "" {
		return nil
	}
	return []string{"TERM=xterm-256color", "COLORTERM=truecolor"}
}
