package minesweeper

import (
	"encoding/base32"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A board's code is its size, a hyphen, and the bits of its secret in base32. It means
// nothing to any shell and needs no upper case. Codes are stored in [game.Args].
var codeEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var errBadCode = text.Errorf("the board's code is damaged or cut short: copy the whole command that import printed")

func formatCode(layout rules.Layout) string {
	_, encoded, _ := strings.Cut(string(layout.Secret()), ":")
	bits, _ := base64.RawURLEncoding.DecodeString(encoded) // as Secret documents
	return layout.Settings().String() + "-" + codeEncoding.EncodeToString(bits)
}

func parseCode(code string) (rules.Layout, error) {
	prefix, encoded, _ := strings.Cut(code, "-")
	size, sizeErr := rules.ParseSettings(prefix)
	bits, bitsErr := codeEncoding.DecodeString(encoded)
	layout, err := rules.ParseLayout(engine.Secret(fmt.Sprintf("%dx%d:%s", size.Width, size.Height, base64.RawURLEncoding.EncodeToString(bits))))
	if errors.Join(sizeErr, bitsErr, err) != nil || layout.Settings() != size {
		return rules.Layout{}, errBadCode
	}
	return layout, nil
}
