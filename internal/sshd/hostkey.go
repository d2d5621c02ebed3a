package sshd

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

// HostKeyFile is named as OpenSSH names it, so that one of its keys can be used.
const HostKeyFile = "ssh_host_ed25519_key"

// draftPrefix starts the name of a key that is not whole yet.
const draftPrefix = ".new-key-"

// hostKeys are what the server proves itself with.
type hostKeys struct {
	main gossh.Signer
	// ecdsa is for clients whose policy forbids Ed25519. It is nil if the main key
	// is of another kind.
	ecdsa gossh.Signer
	// file holds the main key, and made is set if it was not there before.
	file string
	made bool
}

// CheckHostKeys reports whether [New] could read or make a host key in dir. It
// leaves nothing behind.
func CheckHostKeys(dir string) error {
	_, err := os.Lstat(filepath.Join(dir, HostKeyFile))
	if errors.Is(err, fs.ErrNotExist) {
		err = checkWritable(dir)
	} else {
		_, err = loadHostKeys(dir)
	}
	if err != nil {
		return hostKeyError(dir, err)
	}
	return nil
}

// checkWritable tries to write in dir, or where dir would be made.
func checkWritable(dir string) error {
	probe, err := os.CreateTemp(dir, draftPrefix)
	if parent := filepath.Dir(dir); errors.Is(err, fs.ErrNotExist) && parent != dir {
		return checkWritable(parent)
	} else if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func hostKeyError(dir string, err error) error {
	return fmt.Errorf("cannot keep a host key in %s: %w", dir, err)
}

// HostKeyPath returns the file of the host key, and whether [New] has just made it.
func (s *Server) HostKeyPath() (path string, made bool) { return s.hostKeys.file, s.hostKeys.made }

// loadHostKeys reads the key in dir, making it first if there is none. A key that
// cannot be read is never replaced, since every client would take the new one for
// an impostor's.
func loadHostKeys(dir string) (keys hostKeys, err error) {
	path, err := filepath.Abs(filepath.Join(dir, HostKeyFile))
	if err != nil {
		return keys, err
	}
	keys.file = path
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createHostKey(path); err != nil {
			return keys, err
		}
		keys.made = true
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return keys, err
	}
	private, err := gossh.ParseRawPrivateKey(text)
	if err != nil {
		return keys, fmt.Errorf("%s is not a private key without a passphrase: %w", HostKeyFile, err)
	}
	if keys.main, err = gossh.NewSignerFromKey(private); err != nil {
		return keys, err
	}
	if main, ok := private.(interface{ Seed() []byte }); ok {
		keys.ecdsa, err = deriveECDSA(main)
	}
	return keys, err
}

// deriveECDSA makes a key from an Ed25519 one, so that nodes which share that
// have the same, and there is no second file to copy or to lose.
func deriveECDSA(main interface{ Seed() []byte }) (gossh.Signer, error) {
	for attempt := 0; ; attempt++ {
		scalar, err := hkdf.Key(sha256.New, main.Seed(), nil, fmt.Sprint("arcade ECDSA host key ", attempt), 32)
		if err != nil {
			return nil, err
		}
		// One number in four billion is too large for the curve.
		if key, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), scalar); err == nil {
			return gossh.NewSignerFromKey(key)
		}
	}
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
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix) // mode 0600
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
