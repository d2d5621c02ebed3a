package command

import (
	"context"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// commands lists the first words, in the order of the help.
func (a Arcade) commands() []command {
	var all []command
	for _, g := range a.Lobby.Catalog.Games() {
		all = append(all, gameCommand(g))
	}
	return append(all,
		declare("daily GAME", text.New("today's puzzle, with one ranked attempt"), (*call).daily),
		declare("match GAME [SETTINGS]", text.New("plays a rated match at once, against a game that waits or else first"), (*call).match, withOption, computerOption, groupOption),
		declare("matches", text.New("your matches, and the challenges that wait for you"), (*call).matches, rowsOption, declineOption),
		declare("learn [GAME [LESSON]]", text.New("lists the lessons, or plays one"), (*call).learn),
		declare("puzzle GAME", text.New("puzzles that grow harder"), (*call).puzzle, rushOption, rushScoresOption, groupOption, rowsOption),
		declare("host GAME [SETTINGS]", text.New("opens a room and shows its code"), (*call).host, modeOption, limitOption, penaltyOption, livesOption, revealOption, unlistedOption),
		declare("join CODE...", text.New("plays in a room or a tournament"), orGroup((*call).join, (*call).enterGroup), nameOption, rejoinOption),
		declare("watch CODE...", text.New("watches a room or a solo game"), orGroup((*call).watch, (*call).projectGroup)),
		tournamentFamily(),
		groupFamily(),
		declare("replay ID", text.New("shows a finished game again"), (*call).replay),
		declare("challenge ID [BOARD]", text.New("plays the board of a finished game, beside its recorded progress"), (*call).challenge),
		declare("who", text.New("who is here, and the open rooms"), (*call).who),
		declare("scores [GAME [LEVEL]]", text.New("the leaderboards"), (*call).scores, periodOption, byOption, groupOption, rowsOption, csvOption),
		declare("ratings GAME", text.New("everyone who has a rated match"), (*call).ratings, botsOption, groupOption, ratingRowsOption),
		declare("news", text.New("what has happened that concerns you"), (*call).news),
		declare("stats [GAME]", text.New("your statistics, or another player's"), (*call).stats, playerOption),
		declare("history", text.New("your last games, with their ids; as CSV, all of them"), (*call).history, historyRowsOption, csvOption),
		declare("name [NEW...]", text.New("shows or changes your name"), (*call).name),
		declare("language [auto|"+strings.Join(text.Codes(), "|")+"]", text.New("shows or sets your language; --lang sets it for one command"), (*call).setLanguage),
		declare("pass [NAME]", text.New("makes an account without a key, or gives yours a new pass; ssh PASS@HOST signs in"), (*call).pass),
		declare("keys [remove FINGERPRINT]", text.New("lists your keys, or removes one; keys remove pass drops your pass"), (*call).keys),
		declare("link [CODE...]", text.New("makes a code, or with one joins this key to that account"), (*call).link),
		declare("export [ID [FORMAT]]", text.New("prints all your data as JSON, or one game as rawvf, mbf or link"), (*call).export, formatOption),
		declare("import [LINK]", text.New("checks a link or a board file on standard input, and prints the command that plays it; with ssh -t, takes a paste"), (*call).importBoard),
		declare("delete-account NAME...", text.New("deletes your account for good"), (*call).deleteAccount),
		adminFamily(),
		declare("help [COMMAND]", text.New("this list; help COMMAND explains one, and help lines what to type in text and JSON play"), (*call).help),
	)
}

// gameCommand leaves its words to the game, which declares and parses them.
func gameCommand(g game.Game) command {
	about := g.About()
	return command{
		usage: about.Usage(), meaning: text.New("plays %s, or continues", about.Title), open: true, game: g,
		run: func(c *call, ctx context.Context) error { return c.play(ctx, g) },
	}
}
