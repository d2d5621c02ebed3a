package main

import (
	"fmt"
	"path/filepath"
	"regexp"
)

// adminKeysFile lists the admins when --admins does not. It lies beside the host
// key, whose holder could pose as the arcade anyway.
const adminKeysFile = "admin_keys"

const emptyAllowWarning = "ARCADE_ALLOW is set but empty, so THIS ARCADE IS OPEN TO ALL: name a file of keys, or unset it"

var plainPath = regexp.MustCompile(`^[\w./:\\-]+$`)

// howToBecomeAdmin is for the start-up lines.
func howToBecomeAdmin(file string) string {
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	if !plainPath.MatchString(file) {
		file = `"` + file + `"`
	}
	return fmt.Sprintf("\nTo become admin while it runs, add your public key (ssh-keygen makes one):\n\n    cat ~/.ssh/id_ed25519.pub >> %s\n", file)
}
