package e2e

import (
	"debug/buildinfo"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func readProjectFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", name))
	expect.NoError(t, err)
	return string(text)
}

func TestTheSystemdUnitIsValid(t *testing.T) {
	t.Parallel()
	analyze := arcadetest.Program(t, "systemd-analyze")
	unit := strings.ReplaceAll(readProjectFile(t, "deploy/arcade.service"), "/usr/bin/arcade", arcadetest.Binary(t))
	path := arcadetest.WriteFile(t, filepath.Join(t.TempDir(), "arcade.service"), unit)
	expect.NoError(t, os.Chmod(path, 0o644))
	// It only warns of a setting that it does not know.
	if got := arcadetest.Exec(t, exec.Command(analyze, "verify", path)); got.Status != 0 || strings.Contains(got.Err, "arcade.service") {
		t.Errorf("%+v", got)
	}
}

func TestRootAddsAnAdminBeforeThePackagesFirstStart(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("this needs root")
	}
	arcadetest.Program(t, "runuser")
	// The package's script runs on a temporary folder, for a user that every system has.
	const user = "daemon"
	state := t.TempDir()
	expect.NoError(t, os.Chmod(filepath.Dir(state), 0o755))
	elsewhere := strings.NewReplacer("/var/lib/arcade", state, "/run/systemd/system", filepath.Join(state, "absent"), "arcade", user)
	script := elsewhere.Replace(readProjectFile(t, "deploy/deb/postinst"))
	installed := arcadetest.Exec(t, exec.Command("sh", "-c", script, "postinst", "configure"))
	expect.Equal(t, installed.Err, "")

	hostKeys := filepath.Join(state, "hostkeys")
	expect.Contains(t, runWith(t, state, arcadetest.NewKey(t).Line(), "admin", "add", "--host-keys", hostKeys, "-").Out, "Added")
	for access, path := range map[string]string{"-w": hostKeys, "-r": filepath.Join(hostKeys, "admin_keys")} {
		got := arcadetest.Exec(t, exec.Command("runuser", "-u", user, "--", "test", access, path))
		expect.EqualFor(t, "test "+access+" "+path, got.Status, 0)
	}
}

// The image is the binary in an empty root, with the Dockerfile's user and variables.
func TestInAnEmptyRoot(t *testing.T) {
	t.Parallel()
	const user = 65532
	binary, err := elf.Open(arcadetest.Binary(t))
	expect.NoError(t, err)
	defer binary.Close()
	if binary.Section(".interp") != nil || os.Geteuid() != 0 {
		t.Skip("this needs root, and CGO_ENABLED=0 for a static binary")
	}
	dockerfile := readProjectFile(t, "Dockerfile")
	expect.Contains(t, dockerfile, "USER 65532:65532\n")
	environ := strings.Fields(regexp.MustCompile(`\nENV (.*)`).FindStringSubmatch(dockerfile)[1])

	root := t.TempDir()
	expect.NoError(t, os.Chmod(root, 0o755))
	expect.NoError(t, os.Link(arcadetest.Binary(t), filepath.Join(root, "arcade")))
	for _, volume := range []string{"data", "hostkeys"} {
		expect.NoError(t, os.Mkdir(filepath.Join(root, volume), 0o755))
		expect.NoError(t, os.Chown(filepath.Join(root, volume), user, user))
	}
	contain := func(cmd *exec.Cmd) *exec.Cmd {
		cmd.Path, cmd.Dir, cmd.Env = "/arcade", "/", environ
		cmd.SysProcAttr = &syscall.SysProcAttr{Chroot: root, Credential: &syscall.Credential{Uid: user, Gid: user}}
		return cmd
	}
	server := &arcadetest.Server{Args: []string{"--metrics", "127.0.0.1:0"}, Prepare: contain}
	server.Start(t)

	screen := server.As(arcadetest.NewKey(t)).Screen("minesweeper 2x1x1")
	screen.Type(" ")
	screen.WaitText(wonFace)
	for _, args := range [][]string{{"health", "--metrics", server.WaitLog(metricsLine)[1]}, {"backup", "/data/backup.db"}} {
		if got := arcadetest.Exec(t, contain(arcadetest.Command(t, "", args...))); got.Status != 0 {
			t.Errorf("%s: %+v", args[0], got)
		}
	}
	wantError(t, arcadetest.Exec(t, contain(arcadetest.Command(t, "", "--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--data", "/"))), "/")
	server.Stop()
}

func TestPackageVersionsSortAsMeant(t *testing.T) {
	t.Parallel()
	dpkg, last := arcadetest.Program(t, "dpkg"), "0"
	for version := range strings.FieldsSeq("0.0.0+20260101.abc 1.1.9 1.2.0-beta-1 1.2.0-rc1 1.2.0-rc1-3-gabc 1.2.0-rc2 1.2.0 1.2.0-3-gabc 1.2.1") {
		next := strings.TrimSpace(arcadetest.Exec(t, exec.Command("../../../deploy/deb/version", version)).Out)
		if got := arcadetest.Exec(t, exec.Command(dpkg, "--compare-versions", last, "lt", next)); got != (arcadetest.Result{}) {
			t.Errorf("%s does not sort before %s: %+v", last, next, got)
		}
		last = next
	}
}

func TestEveryDependencyHasALicenceNotice(t *testing.T) {
	t.Parallel()
	got := arcadetest.Exec(t, exec.Command("../../../deploy/notices"))
	if got.Status != 0 {
		t.Fatal(got.Err)
	}
	for _, module := range expect.Must(buildinfo.ReadFile(arcadetest.Binary(t))).Deps {
		if !strings.Contains(got.Out, "== "+module.Path+"@") {
			t.Errorf("%s has no notice", module.Path)
		}
	}
}
