package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"github.com/prometheus/procfs"
)

// patience is how long anything is waited for before the run fails.
const patience = 30 * time.Second

var sshPort = regexp.MustCompile(`ssh -p (\d+) `)

// A server is a running program that listens on loopback.
type server struct {
	addr string

	cmd    *exec.Cmd
	log    string // the path of all that it prints
	exited chan struct{}
}

func startServer(ctx context.Context, binary string, args []string) (*server, error) {
	log, err := os.CreateTemp(filepath.Dir(binary), "log-")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s := &server{cmd: exec.CommandContext(ctx, binary, args...), log: log.Name(), exited: make(chan struct{})}
	s.cmd.Dir, s.cmd.Env, s.cmd.Stdout, s.cmd.Stderr = filepath.Dir(binary), []string{}, log, log
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(s.exited)
		_ = s.cmd.Wait() // it is always killed
	}()
	if s.addr, err = s.announced(sshPort); err != nil {
		s.kill()
		return nil, err
	}
	return s, nil
}

// announced waits for the server to print a port, and returns its address.
func (s *server) announced(port *regexp.Regexp) (string, error) {
	for deadline := time.After(patience); ; {
		printed, err := os.ReadFile(s.log)
		if err != nil {
			return "", err
		}
		if match := port.FindSubmatch(printed); match != nil {
			return "127.0.0.1:" + string(match[1]), nil
		}
		select {
		case <-time.After(5 * time.Millisecond):
			continue
		case <-s.exited:
			printed, _ = os.ReadFile(s.log)
		case <-deadline:
		}
		return "", fmt.Errorf("%s did not start:\n%s", filepath.Base(s.cmd.Path), printed)
	}
}

// kill ends the server as kill -9 does. It may be called again.
func (s *server) kill() {
	_ = s.cmd.Process.Kill()
	<-s.exited
}

// A usage is what servers have taken from the machine.
type usage struct {
	cpu      time.Duration // so far, the kernel's work for them included
	resident int           // bytes, now
}

// measure returns the sum of the servers' usage.
func measure(servers ...*server) (sum usage, _ error) {
	for _, s := range servers {
		threads, err := procfs.AllThreads(s.cmd.Process.Pid)
		if err != nil || len(threads) == 0 {
			return sum, errors.Join(errors.New("a server has ended"), err)
		}
		// The scheduler counts nanoseconds, where the process's total is in ticks.
		for _, thread := range threads {
			ran, err := thread.Schedstat()
			if err != nil {
				return sum, err
			}
			sum.cpu += time.Duration(ran.RunningNanoseconds)
		}
		status, err := threads[0].NewStatus()
		if err != nil {
			return sum, err
		}
		sum.resident += int(status.VmRSS)
	}
	return sum, nil
}

// cpuDuring returns the CPU time that servers take while work runs.
func cpuDuring(work func() error, servers ...*server) (time.Duration, error) {
	before, err := measure(servers...)
	if err != nil {
		return 0, err
	}
	if err := work(); err != nil {
		return 0, err
	}
	after, err := measure(servers...)
	return after.cpu - before.cpu, err
}

// sleep waits for d, unless ctx ends first.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
