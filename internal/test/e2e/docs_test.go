package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func readDoc(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	expect.NoError(t, err)
	return string(text)
}

func TestTheBotInTheDocsWins(t *testing.T) {
	t.Parallel()
	python, ssh := arcadetest.Program(t, "python3"), openSSH(t, nil)
	_, rest, _ := strings.Cut(readDoc(t, "../../../docs/scripting.md"), "```python\n")
	bot, _, _ := strings.Cut(rest, "```")
	args := append(append([]string{"-c", bot}, ssh[1:]...), "-p", arcadetest.Start(t).Port(), "127.0.0.1")
	result := arcadetest.Exec(t, exec.CommandContext(t.Context(), python, args...))
	if result.Status != 0 || !strings.HasPrefix(result.Out, "won\n") || strings.Count(result.Out, "F") != 99 {
		t.Fatalf("got %+v", result)
	}
}

func TestTheReferenceHasEveryFlag(t *testing.T) {
	t.Parallel()
	reference := readDoc(t, "../../../docs/reference.md")
	help := arcadetest.Exec(t, arcadetest.Command(t, t.TempDir(), "serve", "--help")).Out
	flags := regexp.MustCompile(`(--[a-z-]+)=`).FindAllStringSubmatch(help, -1)
	if len(flags) == 0 {
		t.Fatalf("no flags in %q", help)
	}
	for _, flag := range flags {
		variable := "$ARCADE_" + strings.ToUpper(strings.ReplaceAll(flag[1][2:], "-", "_"))
		if !strings.Contains(reference, "`"+flag[1]+" ") || !strings.Contains(help, variable) {
			t.Errorf("%s is not in the reference, or has no %s", flag[1], variable)
		}
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../../docs/*.md")
	link := regexp.MustCompile(`\]\(([^)#:]+)(?:#[^)]*)?\)`)
	for _, page := range append(pages, "../../../README.md") {
		for _, target := range link.FindAllStringSubmatch(readDoc(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
