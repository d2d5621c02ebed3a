package command

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

var (
	modeOption    = option.Word("--mode", "coop|race|duel", text.New("how you play together; coop by default"))
	limitOption   = timeOption("--limit", text.New("the time for a board, after which it is lost"))
	penaltyOption = timeOption("--penalty", text.New("a mine costs this time instead of the game; alone it means %s", room.UsualPenalty.String())).Implying(room.UsualPenalty.String(), isTime)
	livesOption   = option.New("--lives", "N|off", readLives, text.New("with a penalty, the mine that ends the board all the same; %d by default", room.UsualLives))
)

func readLives(value string) (int, error) {
	if strings.EqualFold(value, "off") {
		return 0, nil
	}
	lives, err := strconv.Atoi(value)
	if err != nil || lives < 1 || lives > room.MaxLives {
		return 0, option.Refusal("--lives", text.New("a number from 1 to %d, or off", room.MaxLives), value)
	}
	return lives, nil
}

// timeOption declares an option whose value is a time, or "off" for zero.
func timeOption(name string, meaning text.Message) option.Of[time.Duration] {
	return option.New(name, "TIME|off", func(value string) (time.Duration, error) {
		if strings.EqualFold(value, "off") {
			return 0, nil
		}
		d, err := time.ParseDuration(strings.ToLower(value))
		if err != nil {
			return 0, option.Refusal(name, text.New("a time such as 10s or 3m, or off"), value)
		}
		return d, nil
	}, meaning)
}

// isTime tells what is meant as a time from a game's settings, such as 9x9x10.
var isTime = regexp.MustCompile(`(?i)^(off|[-0-9.hms]+)$`).MatchString

// readChange reads what a room's host types after "change".
func (a Arcade) readChange(typed string, from room.Setup) (room.Setup, error) {
	line, err := option.Set{modeOption, limitOption, penaltyOption, livesOption}.Take(strings.Fields(typed))
	if err != nil {
		return from, err
	}
	return a.readSetup(line, from)
}

// readSetup reads a game, its settings, a mode and terms. What is left out stays
// as in from, except that terms do not outlast their mode.
func (a Arcade) readSetup(line option.Line, from room.Setup) (room.Setup, error) {
	mode := room.Mode(strings.ReplaceAll(strings.ToLower(modeOption.Or(line, string(from.Mode))), "-", ""))
	if mode != from.Mode {
		from.Terms = room.Terms{}
	}
	g, variant, err := a.readVariant(line.Words, from, mode)
	if err != nil {
		return from, err
	}
	if _, hasPenalties := variant.(game.PenaltyRules); (penaltyOption.In(line) > 0 || livesOption.In(line) > 0) && !hasPenalties {
		return from, text.Errorf("%s has no move that loses at once, so it takes no --penalty or --lives", g.About().Title)
	}
	setup := room.SetupOf(mode, g, variant)
	setup.Terms, err = readTerms(line, from.Terms)
	return setup, err
}

// readTerms changes what the line names. Lives bring the usual penalty with them.
func readTerms(line option.Line, terms room.Terms) (room.Terms, error) {
	terms.Limit = limitOption.Or(line, terms.Limit)
	if livesOption.In(line) > 0 && terms.Penalty == 0 {
		terms = terms.WithPenalty(room.UsualPenalty)
	}
	terms = terms.WithPenalty(penaltyOption.Or(line, terms.Penalty))
	terms.Lives = livesOption.Or(line, terms.Lives)
	if terms.Lives > 0 && terms.Penalty == 0 {
		return terms, text.Errorf("with --penalty off the first mine loses, so leave --lives out")
	}
	return terms, nil
}

func (a Arcade) readVariant(words []string, from room.Setup, mode room.Mode) (game.Game, game.Variant, error) {
	name, settings := from.Game, words
	if len(words) == 0 {
		settings = strings.Fields(string(from.Args))
	} else if _, err := a.Lobby.Catalog.Game(game.Name(words[0])); err == nil || name == "" {
		name, settings = game.Name(words[0]), words[1:]
	}
	g, err := a.Lobby.Catalog.Game(name)
	if err != nil {
		return nil, nil, err
	}
	parse := g.Parse
	if mode.Traits().Puzzle && (len(words) > 0 || mode != from.Mode) {
		parse = func(words []string) (game.Variant, error) { return game.ParseRace(g, words) }
	}
	variant, err := parse(settings)
	return g, variant, err
}
