package main

import (
	"example.com/arcade/internal/command"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind"
	"example.com/arcade/internal/games/minesweeper"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pool"
)

// games is the one list of games, in the order of the menu.
func games(solvers *pool.Pool) []game.Game {
	return []game.Game{
		minesweeper.New(solvers),
		mastermind.New(solvers),
	}
}

// newArcade returns an arcade of all the games, with a lobby made from config.
func newArcade(config lobby.Config) command.Arcade {
	config.Games = games(pool.New())
	return command.Arcade{Lobby: lobby.New(config)}
}
