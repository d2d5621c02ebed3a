package command

import (
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

// Explain words an error that a way in has for a client. That is nil if it has no
// session, and so no language, yet.
func Explain(_ *client.Client, err error) string { return text.English.Say(wording.Error(err)) }
