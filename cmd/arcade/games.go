package main

import (
	"example.com/arcade/internal/command"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind"
	"example.com/arcade/internal/games/minesweeper"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
	"example.com/arcade/pkg/screen/pegboard"
)

// cabinets is the one list of games, in the order of the menu.
var cabinets = []struct {
	game  func(*pool.Pool) game.Game
	board func() screen.Board
}{
	{minesweeper.New, minefield.New},
	{mastermind.New, pegboard.New},
}

// newArcade returns an arcade of all the games, with a lobby made from config.
func newArcade(config lobby.Config) command.Arcade {
	solvers, boards := pool.New(), map[game.Name]func() screen.Board{}
	for _, cabinet := range cabinets {
		g := cabinet.game(solvers)
		config.Games = append(config.Games, g)
		boards[g.About().Name] = cabinet.board
	}
	return command.Arcade{Lobby: lobby.New(config), Boards: boards}
}
