package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/sshd"
)

// adminKeysFile lists the admins when --admins does not. It lies beside the host
// key, whose holder could pose as the arcade anyway.
const adminKeysFile = "admin_keys"

// keyFlags say where an arcade's host key and its admins' keys are.
type keyFlags struct {
	HostKeys folder `env:"ARCADE_HOST_KEYS" default:"hostkeys" placeholder:"DIR" help:"The folder of the host key (default: ${default})."`
	Admins   string `env:"ARCADE_ADMINS" placeholder:"FILE" help:"The keys that may run admin commands (default: admin_keys beside the host key)."`
}

// paths returns the folder of the host key, and the file of admins.
func (k keyFlags) paths() (hostKeys, admins string) {
	hostKeys = cmp.Or(string(k.HostKeys), "hostkeys")
	return hostKeys, cmp.Or(k.Admins, filepath.Join(hostKeys, adminKeysFile))
}

type admin struct {
	Add addAdmin `cmd:"" help:"Make the holder of a public key an admin, while the server runs or not."`
}

type addAdmin struct {
	File string `arg:"" help:"The public key, such as ~/.ssh/id_ed25519.pub, or - for standard input."`
	keyFlags
}

func (a *addAdmin) Run() error {
	in, name := os.Stdin, "standard input"
	if a.File != standardStream {
		file, err := os.Open(a.File)
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, a.File
	}
	lines, err := access.ReadKeyLines(in)
	if err != nil {
		return fmt.Errorf("no admin was added from %s: %w", name, err)
	}

	hostKeys, admins := a.paths()
	if err := os.MkdirAll(filepath.Dir(admins), 0o700); err != nil {
		return err
	}
	for _, line := range lines {
		added, err := line.AddTo(admins)
		switch {
		case err != nil:
			return err
		case added:
			fmt.Printf("Added %s to the admins in %s.\n", line.Key, absolute(admins))
		default:
			fmt.Printf("%s is already in %s.\n", line.Key, absolute(admins))
		}
	}
	_, err = os.Stat(filepath.Join(hostKeys, sshd.HostKeyFile))
	if err != nil && a.Admins == "" {
		fmt.Println("No arcade has run with that folder yet. For one that runs elsewhere, name its folder with --host-keys.")
	}
	return nil
}
