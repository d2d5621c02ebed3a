// Package arcadetest is the harness for end-to-end tests. It builds the real
// program, runs it as a server on loopback, and visits it with a real SSH client.
//
// A package that uses [Binary] or [Start] calls [Main] from its TestMain.
package arcadetest

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"example.com/arcade/internal/test/expect"
)

// Version is what the built program is told that it is.
const Version = "v0.0.0-test"

var buildDir string

// Main runs the tests and removes the program that they built.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "arcadetest-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	buildDir = dir
	Overlap()
	m.Run()
}

// Overlap is for TestMain. It runs more parallel tests at once than there are
// cores, since these mostly wait. The -parallel flag still overrides it.
func Overlap() { _ = flag.Set("test.parallel", "8") }

// Binary returns the path of the program, which the first call builds.
func Binary(tb testing.TB) string {
	tb.Helper()
	path, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

var build = sync.OnceValues(func() (string, error) {
	if buildDir == "" {
		return "", errors.New("TestMain must call arcadetest.Main")
	}
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("find the module: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(goMod)))
	if err := noteSources(root); err != nil {
		return "", err
	}
	path := filepath.Join(buildDir, "arcade")
	cmd := exec.Command("go", "build", "-buildvcs=false", fmt.Sprint("-race=", expect.Race),
		"-ldflags=-s -w -X main.version="+Version, "-o", path, "./cmd/arcade")
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build the arcade: %w\n%s", err, out)
	}
	return path, nil
})

// noteSources opens every source folder. The test cache sees that, and so reruns
// the tests when the program has changed though they have not.
func noteSources(root string) error {
	for _, dir := range []string{"cmd", "internal", "pkg"} {
		err := filepath.WalkDir(filepath.Join(root, dir), func(_ string, _ fs.DirEntry, err error) error { return err })
		if err != nil {
			return err
		}
	}
	return nil
}

// Program returns the path of an outside program. Where it is missing the test
// is skipped, or under CI=true failed.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	for _, candidate := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		tb.Fatalf("%s is not installed", name)
	}
	tb.Skipf("%s is not installed", name)
	return ""
}

// Eventually waits until done reports true.
func Eventually(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	if !poll(done) {
		tb.Fatalf("gave up waiting for %s", what)
	}
}

func poll(done func() bool) bool {
	for deadline := time.Now().Add(expect.Patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Receive returns the next value from a channel.
func Receive[T any](tb testing.TB, what string, from <-chan T) T {
	tb.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(expect.Patience):
		tb.Fatalf("gave up waiting for %s", what)
		panic("unreachable")
	}
}

// WriteFile writes lines to a private file, and returns its path.
func WriteFile(tb testing.TB, path string, lines ...string) string {
	tb.Helper()
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// A Result is what a command, local or remote, left behind.
type Result struct {
	Out, Err string
	// Status is the exit status, or -1 if there was none.
	Status int
}

// Exec runs a local command to its end.
func Exec(tb testing.TB, cmd *exec.Cmd) Result {
	tb.Helper()
	var out, errOut buffer
	cmd.Stdout, cmd.Stderr = &out, &errOut
	status := Launch(tb, cmd).Wait()
	return Result{Out: out.String(), Err: errOut.String(), Status: status}
}

// A Process is a local program that is killed, at the latest, when the test ends.
type Process struct {
	tb    testing.TB
	cmd   *exec.Cmd
	ended chan struct{}
}

// Launch starts a local command.
func Launch(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	p := &Process{tb: tb, cmd: cmd, ended: make(chan struct{})}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // Process.Wait reports the status
	}()
	tb.Cleanup(p.Kill)
	return p
}

// Wait returns the exit status, which is -1 after a fatal signal.
func (p *Process) Wait() int {
	p.tb.Helper()
	Receive(p.tb, "the end of "+p.cmd.String(), p.ended)
	return p.cmd.ProcessState.ExitCode()
}

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) {
	p.tb.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.tb.Fatal(err)
	}
}

// Kill ends the process as kill -9 does, if it still runs.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.ended
}

// A buffer collects output while it is being looked at.
type buffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// PeakMemory returns the most bytes that the process has had resident.
func (p *Process) PeakMemory() int {
	p.tb.Helper()
	process, err := procfs.NewProc(p.cmd.Process.Pid)
	if err != nil {
		p.tb.Skipf("no /proc: %v", err)
	}
	status, err := process.NewStatus()
	if err != nil {
		p.tb.Fatal(err)
	}
	return int(status.VmHWM)
}
