package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

func TestADuelOfTheFirstReleaseHasItsOpponentAndPlace(t *testing.T) {
	config := storetest.SQLite(t)
	expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), expect.Must(os.ReadFile("testdata/format-1.db")), 0o600))
	history := visit(t, newLobby(storetest.Open(t, config)), "Bøb").History
	var got []string
	for past, err := range history.Games(t.Context()) {
		expect.NoError(t, err)
		got = append(got, fmt.Sprintf("%+v", expect.Must(history.Company(t.Context(), past))))
	}
	expect.Equal(t, fmt.Sprint(got), "[{Mode:duel Place:2 Field:2 Solved:false Others:[ann]}]")
}
