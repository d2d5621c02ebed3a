package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// layers is the order of imports: a folder, with all inside it, may import only
// those on later lines.
var layers = [][]string{
	{"test"},
	{"cmd"},
	{"command"},
	{"pages"},
	{"lobby"},
	{"wording"},
	{"play"},
	{"group"},
	{"account", "history", "learn"},
	{"referee"},
	{"live"},
	{"cluster"},
	{"presence", "codes"},
	{"store"},
	{"match"},
	{"tournament", "rating", "news", "computer"},
	{"room"},
	{"games", "metrics"},
	{"score", "workbench"},
	{"game"},
	{"sshd", "localterm"},
	{"access"},
	{"client", "pool", "option"},
	{"text"},
	{"screen"},
	{"engine"},
}

// onlyFor names the one folder that may import each of these.
var onlyFor = map[string]string{
	"games": "cmd", "sshd": "cmd", "localterm": "cmd",
	"github.com/charmbracelet/wish": "sshd", "github.com/charmbracelet/ssh": "sshd",
}

// folderOf returns the name that the lists above have for a package.
func folderOf(path string) string {
	parts := strings.Split(path, "/")
	switch {
	case !strings.HasPrefix(path, "example.com/arcade/"):
		return strings.Join(parts[:min(3, len(parts))], "/")
	case parts[2] == "cmd":
		return "cmd"
	}
	return parts[3]
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) })
}

func mayImport(from, to string) bool {
	only, restricted := onlyFor[to]
	isLibrary := layerOf(to) < 0
	switch {
	case from == to || from == "test":
		return true
	case restricted:
		return from == only
	case isLibrary && from == "engine":
		return !strings.Contains(to, ".") // the standard library
	}
	return isLibrary || layerOf(from) < layerOf(to)
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "example.com/arcade/...")
	for line := range strings.Lines(string(expect.Must(list.Output()))) {
		paths := strings.Fields(line)
		from := folderOf(paths[0])
		if layerOf(from) < 0 {
			t.Errorf("%s has no place among the layers", paths[0])
		}
		for _, imported := range paths[1:] {
			if !mayImport(from, folderOf(imported)) {
				t.Errorf("%s must not import %s", paths[0], imported)
			}
		}
	}
}
