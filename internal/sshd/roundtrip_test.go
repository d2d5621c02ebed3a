package sshd

import (
	"context"
	"fmt"
	"testing"
	"time"

	"example.com/arcade/internal/client"
)

func TestASessionLearnsItsRoundTrip(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Handler: func(ctx context.Context, c *client.Client) error {
		for c.RoundTrip() == 0 {
			if !sleep(ctx, time.Millisecond) {
				return ctx.Err()
			}
		}
		fmt.Fprint(c.Out, c.RoundTrip())
		return nil
	}})
	got := f.as(nil).Run("ping")
	if trip, err := time.ParseDuration(got.Out); err != nil || trip <= 0 {
		t.Errorf("got %+v", got)
	}
}
