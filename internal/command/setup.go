package command

import (
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// readSetup reads "[GAME] [SETTINGS] [--mode MODE] [--limit TIME] [--penalty [TIME]]".
// What is left out stays as in from, except that terms do not outlast their mode.
func (a Arcade) readSetup(w words, from room.Setup) (room.Setup, error) {
	mode, terms := from.Mode, from.Terms
	if named := room.Mode(strings.ReplaceAll(strings.ToLower(w.takeValue("--mode")), "-", "")); named != "" && named != mode {
		mode, terms = named, room.Terms{}
	}
	if _, err := w.takeTerm("--limit", &terms.Limit, 0); err != nil {
		return from, err
	}
	penalized, err := w.takeTerm("--penalty", &terms.Penalty, room.UsualPenalty)
	if err != nil {
		return from, err
	}
	g, variant, err := a.readVariant(w, from, mode)
	if err != nil {
		return from, err
	}
	if _, forgives := variant.(game.Forgiver); penalized && terms.Penalty > 0 && !forgives {
		return from, text.Errorf("%s has no move that loses at once, so it takes no --penalty", g.About().Title)
	}
	setup := room.SetupOf(mode, g, variant)
	setup.Terms = terms
	return setup, nil
}

func (a Arcade) readVariant(w words, from room.Setup, mode room.Mode) (game.Game, game.Variant, error) {
	settings := w
	g, err := a.Lobby.Catalog.Game(game.Name(settings.next()))
	if err != nil && from.Game != "" {
		g, err = a.Lobby.Catalog.Game(from.Game)
		settings = w
	}
	if err != nil {
		return nil, nil, err
	}
	parse := g.Parse
	if mode.Traits().Puzzle && (len(w) > 0 || mode != from.Mode) {
		parse = func(words []string) (game.Variant, error) { return game.ParseRace(g, words) }
	}
	if len(w) == 0 {
		settings = strings.Fields(string(from.Args))
	}
	variant, err := parse(settings)
	return g, variant, err
}

// takeTerm takes an option whose value is a time or "off", and reports whether it
// was there. If usual is set, the value may be left out.
func (w *words) takeTerm(name string, term *time.Duration, usual time.Duration) (given bool, err error) {
	i := slices.IndexFunc(*w, func(word string) bool { return strings.EqualFold(word, name) })
	if bare := i >= 0 && (i+1 == len(*w) || !isTerm((*w)[i+1])); bare && usual > 0 {
		*term = usual
		return w.takeFlag(name), nil
	}
	switch value := strings.ToLower(w.takeValue(name)); {
	case value == "" && i < 0:
		return false, nil
	case value == "off":
		*term = 0
	default:
		if *term, err = time.ParseDuration(value); err != nil {
			return true, text.Errorf("%s takes a time such as 10s or 3m, or off, not %+.20q", name, value)
		}
	}
	return true, nil
}

// isTerm tells what is meant as a time from a game's settings, such as 9x9x10.
func isTerm(word string) bool {
	return strings.EqualFold(word, "off") || strings.Trim(strings.ToLower(word), "-0123456789.hms") == ""
}
