//go:build unix

package localterm

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// sizeWatcher notes changes of size from now on. The function that it returns
// passes them on until its context ends.
func (t *terminal) sizeWatcher() func(context.Context) {
	changed := make(chan os.Signal, 1)
	signal.Notify(changed, syscall.SIGWINCH)
	return func(ctx context.Context) {
		defer signal.Stop(changed)
		for {
			select {
			case <-ctx.Done():
				return
			case <-changed:
				t.signalResize()
			}
		}
	}
}

func enableSequences(*os.File) (restore func()) { return func() {} }

func platformEnviron() []string { return nil }
