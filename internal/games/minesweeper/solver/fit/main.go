// Fit makes the network with which the Minesweeper solver judges positions. Its
// defaults made the one in use. Run it in the solver's folder:
//
//	go run ./fit
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"

	"example.com/arcade/internal/games/minesweeper/solver"
)

func main() {
	games := flag.Int("games", 2_400_000, "how many games to learn from")
	seed := flag.Uint64("seed", 2, "what decides the games and the first weights")
	out := flag.String("out", "network.json", "the `file` to write after each round")
	flag.Parse()

	played := 0
	err := solver.Fit(context.Background(), *seed, *games, func(r solver.Round) error {
		played += r.Games
		log.Printf("%d of %d games; the last %d gave %d examples", played, *games, r.Games, r.Examples)
		data, err := json.Marshal(r.Network)
		if err != nil {
			return err
		}
		return os.WriteFile(*out, append(data, '\n'), 0o644)
	})
	if err != nil {
		log.Fatal(err)
	}
}
