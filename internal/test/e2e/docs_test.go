package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

// The docs are also read from a release, which has only some files of the project.
func TestLinksInTheDocsLeadSomewhereInARelease(t *testing.T) {
	t.Parallel()
	const root = "../../../"
	shipped := regexp.MustCompile(`^(README.md|CHANGELOG.md|docs(/.*)?|deploy/(arcade.service|compose.yaml|haproxy.cfg))$`)
	link := regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	pages, _ := filepath.Glob(root + "docs/*.md")
	for _, page := range append(pages, root+"README.md", root+"CHANGELOG.md") {
		for _, parts := range link.FindAllStringSubmatch(readDoc(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), cmp.Or(parts[1], filepath.Base(page))), parts[2]
			_, err := os.Stat(target)
			switch {
			case err != nil:
				t.Errorf("%s: %v", page, err)
			case !shipped.MatchString(strings.TrimPrefix(filepath.ToSlash(target), root)):
				t.Errorf("%s links to %s, which deploy/release leaves out", page, target)
			case anchor != "" && !slices.Contains(anchorsOf(readDoc(t, target)), anchor):
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

// anchorsOf returns the names by which links find a page's headings.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
