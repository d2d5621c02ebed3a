package sshd

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

// hostKeyFile is named as OpenSSH names it, so that one of its keys can be used.
const hostKeyFile = "ssh_host_ed25519_key"

// loadHostKey reads the key in dir, making it first if there is none. A key that
// cannot be read is never replaced, since every client would cry impostor.
func loadHostKey(dir string) (gossh.Signer, error) {
	path := filepath.Join(dir, hostKeyFile)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createHostKey(path); err != nil {
			return nil, err
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	key, err := gossh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key without a passphrase: %w", hostKeyFile, err)
	}
	return key, nil
}

// createHostKey makes a whole key appear at path, unless another node's does first.
func createHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, "arcade")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".new-key-") // mode 0600
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link does not replace a key that is in use.
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(draft.Name(), path) // the file system has no links
}
