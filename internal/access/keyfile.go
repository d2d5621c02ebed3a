package access

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/arcade/internal/client"
)

// A keyList holds a key's restrictions, one for each line that names it.
type keyList map[client.Fingerprint][]restriction

// A lineError is why a line of a key file admits nobody. It never quotes key
// material, which may be private.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }

const convertPuTTY = "use the one line that PuTTYgen shows for authorized_keys, or that `puttygen -L FILE` prints"

var (
	errNotAKey     = errors.New(`not a public key; a line looks like "ssh-ed25519 AAAA… comment"`)
	errTwoKeys     = errors.New("two keys on one line; give each its own")
	errCertificate = errors.New("this is a certificate; list the plain public key")
	errPrivateKey  = errors.New("this is a private key; keep it secret, and list its .pub file instead")
	errPuTTYSecret = errors.New("this is a PuTTY private key (.ppk); keep it secret, and " + convertPuTTY)
	errPuTTYPublic = errors.New("this public key is in PuTTY's format (RFC 4716); " + convertPuTTY)
)

// parseKeys reads a file in authorized_keys format. It skips the lines that it
// reports.
func parseKeys(file []byte) (keyList, []error) {
	keys := keyList{}
	var problems []error
	lines := splitLines(file)
	for i := 0; i < len(lines); i++ {
		line, number := lines[i], i+1
		if line == "" || line[0] == '#' {
			continue
		}
		length, err := foreignKey(lines[i:])
		if err != nil {
			i += length - 1
		} else {
			err = keys.add(line)
		}
		if err != nil {
			problems = append(problems, lineError{number, err})
		}
	}
	return keys, problems
}

// tidy undoes what editors, word processors and joined files leave in text.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\ufffd", "", "\u200b", "", "\u00a0", " ")

// splitLines decodes UTF-8 or UTF-16 text into trimmed lines.
func splitLines(file []byte) []string {
	// The decoder replaces what is invalid, and so does not fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	// PowerShell's >> appends UTF-16 with no BOM, even to a file in UTF-8.
	lines := strings.Split(tidy.Replace(strings.ReplaceAll(string(text), "\x00", "")), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

// foreignKey names the kind of many-line key that lines start with, if any, and
// returns how many lines it takes.
func foreignKey(lines []string) (length int, err error) {
	first, last := lines[0], "END "
	armoured := strings.HasPrefix(first, "----") && strings.Contains(first, "BEGIN ")
	switch {
	case strings.HasPrefix(first, "PuTTY-User-Key-File"):
		err, last = errPuTTYSecret, "Private-MAC:"
	case armoured && strings.Contains(first, "PRIVATE KEY"):
		err = errPrivateKey
	case armoured && strings.Contains(first, "SSH2 PUBLIC KEY"):
		err = errPuTTYPublic
	case armoured:
		err = errNotAKey
	default:
		return 0, nil
	}
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimLeft(line, "- "), last) {
			return i + 1, err
		}
	}
	return 1, err
}

func (l keyList) add(line string) error {
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return errNotAKey
	}
	if _, ok := key.(*ssh.Certificate); ok {
		return errCertificate
	}
	if holdsKey(comment) {
		return errTwoKeys
	}
	r, err := parseOptions(options)
	if err != nil {
		return err
	}
	fingerprint := client.Fingerprint(ssh.FingerprintSHA256(key))
	l[fingerprint] = append(l[fingerprint], r)
	return nil
}

// holdsKey detects a key that was appended to a file with no final newline.
func holdsKey(comment string) bool {
	for word := range strings.FieldsSeq(comment) {
		if blob, err := base64.StdEncoding.DecodeString(word); err == nil {
			if _, err := ssh.ParsePublicKey(blob); err == nil {
				return true
			}
		}
	}
	return false
}
