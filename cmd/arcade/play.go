package main

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/localterm"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// localKey stands for the one player of local play. No SSH key has it.
const localKey client.Fingerprint = "local"

type play struct {
	Data    folder   `env:"ARCADE_DATA" placeholder:"DIR" help:"Where games are saved (default: arcade in your own data folder)."`
	Command []string `arg:"" optional:"" passthrough:"all" help:"What would follow the host name over SSH, such as: minesweeper expert"`
}

func (p *play) Run(ctx context.Context) error {
	dir, words, err := p.dataDir()
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, store.Config{Dir: dir}) // a log would scribble on the screen
	if err != nil {
		return err
	}
	defer db.Close()
	fmt.Fprint(os.Stderr, describeUpgrade(db.Found()))
	// The same game may be open in a second terminal, which is another process.
	arcade := newArcade(lobby.Config{Store: db, Shared: true})
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { arcade.Lobby.Run(ctx) })

	player, restore := localterm.Open(os.Stdin, os.Stdout, os.Stderr)
	defer restore()
	player.Command, player.Key, player.Addr = strings.Join(words, " "), localKey, netip.IPv6Loopback()
	if account, err := user.Current(); err == nil {
		player.User = account.Username
	}
	return arcade.Serve(ctx, player)
}

// dataDir returns the folder for saves, and the command without a --data that
// came after its first word.
func (p *play) dataDir() (dir string, words []string, err error) {
	dataOption := option.Word("--data", "DIR", text.Message{})
	line, err := option.Set{dataOption}.Take(p.Command)
	if err != nil {
		return "", nil, err
	}
	dir = dataOption.Or(line, string(p.Data))
	if err := p.Data.UnmarshalText([]byte(dir)); err != nil {
		return "", nil, fmt.Errorf("--data: %w", err)
	}
	if dir == "" {
		dir, err = userDataDir()
	}
	return dir, line.Words, err
}

func userDataDir() (string, error) {
	base, err := os.UserConfigDir() // which is where data goes on these two
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		var home string
		home, err = os.UserHomeDir()
		base = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
		if filepath.IsAbs(base) {
			err = nil
		}
	}
	if err != nil {
		return "", fmt.Errorf("there is no folder for your saves (%w): name one with --data", err)
	}
	return filepath.Join(base, "arcade"), nil
}
