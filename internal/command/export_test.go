package command

import (
	"context"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

// ServeIn is [Arcade.Serve] in a language that no flag can ask for.
func (a Arcade) ServeIn(ctx context.Context, session *client.Client, language text.Language) error {
	c := a.newCall(session)
	c.languages.Override = &language
	return c.worded(ctx, c.serve(ctx))
}
