package arcadetest

import (
	"crypto/ed25519"
	"encoding/pem"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/arcade/internal/client"
)

// A Key is a player's key pair.
type Key struct {
	ssh.Signer
	private ed25519.PrivateKey
}

// NewKey makes an Ed25519 key.
func NewKey(tb testing.TB) *Key {
	tb.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		tb.Fatal(err)
	}
	signer, err := ssh.NewSignerFromKey(private)
	if err != nil {
		tb.Fatal(err)
	}
	return &Key{signer, private}
}

// Line returns the public key as authorized_keys has it, with no newline.
func (k *Key) Line() string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(k.PublicKey())))
}

// Fingerprint returns the name by which the arcade knows the key.
func (k *Key) Fingerprint() client.Fingerprint {
	return client.Fingerprint(ssh.FingerprintSHA256(k.PublicKey()))
}

// PrivateFile writes the private key in OpenSSH's format, and returns its path.
func (k *Key) PrivateFile(tb testing.TB) string {
	tb.Helper()
	block, err := ssh.MarshalPrivateKey(k.private, "")
	if err != nil {
		tb.Fatal(err)
	}
	return WriteFile(tb, filepath.Join(tb.TempDir(), "id_ed25519"), strings.TrimSpace(string(pem.EncodeToMemory(block))))
}

// KeyFile writes a file for --allow or --admins, and returns its path.
func KeyFile(tb testing.TB, keys ...*Key) string {
	tb.Helper()
	var lines []string
	for _, key := range keys {
		lines = append(lines, key.Line())
	}
	return WriteFile(tb, filepath.Join(tb.TempDir(), "keys"), lines...)
}
