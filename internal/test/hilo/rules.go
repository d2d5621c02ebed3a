package hilo

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A variant hides a number from 1 to top. Its methods here are the [engine.Game].
type variant struct{ top int }

// A Guess is the only move.
type Guess int

func (g Guess) String() string { return fmt.Sprint("guess ", int(g)) }

// Start allows as many guesses as halving the range needs.
func (v variant) Start() (engine.State, error) {
	return state{view: view{status: engine.Ready, Low: 1, High: v.top, allowed: bits.Len(uint(v.top))}}, nil
}

func (v variant) ParseMove(line string) (engine.Move, error) {
	if words := game.Words(line); len(words) == 2 && words[0] == "guess" {
		if n, err := strconv.Atoi(words[1]); err == nil {
			return Guess(n), nil
		}
	}
	return nil, text.Errorf("use guess and a number from 1 to %d", v.top)
}

func (v variant) Shuffle(rng *rand.Rand, _ engine.Move) engine.Secret {
	return engine.Secret(strconv.Itoa(1 + rng.IntN(v.top)))
}

// A view is what a player knows. Its exported fields are the game's JSON.
type view struct {
	Low    int `json:"low"`
	High   int `json:"high"`
	Number int `json:"number,omitempty"` // after the end

	status        engine.Status
	used, allowed int
}

func (v view) Status() engine.Status       { return v.status }
func (v view) Progress() (done, total int) { return v.used, v.allowed }

func (v view) Sealed() engine.View {
	v.Number = 0
	return v
}

// A state is passed by value, which keeps it immutable.
type state struct {
	view   view
	number int // 0 until it is dealt
}

func (s state) View() engine.View {
	if s.view.status.Ended() {
		s.view.Number = s.number
	}
	return s.view
}

func (s state) Deal(secret engine.Secret) (engine.State, error) {
	number, err := strconv.Atoi(string(secret))
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case s.number != 0:
		return s, engine.ErrDealt
	case err != nil || number < 1 || number > s.view.High:
		return s, text.Errorf("the number must be from 1 to %d", s.view.High)
	}
	return state{s.view, number}, nil
}

func (s state) Apply(move engine.Move) (engine.State, error) {
	guess, _ := move.(Guess)
	n, v := int(guess), s.view
	switch {
	case v.status.Ended():
		return s, engine.ErrEnded
	case n < v.Low || n > v.High:
		return s, text.Errorf("guess a number from %d to %d", v.Low, v.High)
	case s.number == 0:
		return s, engine.ErrUndealt
	}
	v.status, v.used = engine.Playing, v.used+1
	switch {
	case n == s.number:
		v.status = engine.Won
	case v.used == v.allowed:
		v.status = engine.Lost
	case n < s.number:
		v.Low = n + 1
	default:
		v.High = n - 1
	}
	return state{v, s.number}, nil
}

func (s state) Resign() engine.State {
	if !s.view.status.Ended() {
		s.view.status = engine.Lost
	}
	return s
}
