package wording

import (
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// News returns the sentence of a line of news.
func News(line news.Line, catalog *room.Catalog) text.Message {
	what := text.Raw(string(line.Game))
	if g, err := catalog.Game(line.Game); err == nil {
		what = g.About().Title
	}
	if line.Level != "" {
		what = text.New("%s (%s)", what, Level(catalog.Level(line.Game, line.Level)))
	}
	return line.Say(what)
}
