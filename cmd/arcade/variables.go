package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// variables holds the values of the ARCADE_ variables by name.
type variables map[string]string

// takeVariables reads the variables, and unsets the empty ones so that their flags
// get their defaults. Those of folders stay, for [folder.orDefault].
func takeVariables() variables {
	taken := variables{}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if !strings.HasPrefix(name, "ARCADE_") {
			continue
		}
		taken[name] = value
		if value == "" && !slices.Contains([]string{"ARCADE_DATA", "ARCADE_HOST_KEYS"}, name) {
			_ = os.Unsetenv(name) // the name is valid
		}
	}
	return taken
}

func (v variables) isEmpty(name string) bool {
	value, set := v[name]
	return set && value == ""
}

// orDefault returns the folder, or fallback if it is empty. Earlier versions took
// that for the working folder, so a file that they left there stays in use.
func (f folder) orDefault(fallback, file string) string {
	if f != "" {
		return string(f)
	}
	if _, err := os.Stat(file); err != nil {
		return fallback
	}
	path, _ := filepath.Abs(file) // it was just found
	fmt.Fprintf(os.Stderr, "arcade: using %s, as the setting for its folder is empty; to end this notice, stop the arcade and move %s* into %s\n", path, file, fallback)
	return "."
}
