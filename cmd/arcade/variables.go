package main

import (
	"os"
	"strings"
)

// variables holds the values of the ARCADE_ variables by name.
type variables map[string]string

// takeVariables reads the variables, and unsets the empty ones so that their flags
// get their defaults.
func takeVariables() variables {
	taken := variables{}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if !strings.HasPrefix(name, "ARCADE_") {
			continue
		}
		taken[name] = value
		if value == "" {
			_ = os.Unsetenv(name) // the name is valid
		}
	}
	return taken
}

func (v variables) isEmpty(name string) bool {
	value, set := v[name]
	return set && value == ""
}
