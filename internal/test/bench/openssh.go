package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// hideTyping is the option by which OpenSSH, from 9.5, holds keys back and sends
// pings between them.
const hideTyping = "ObscureKeystrokeTiming"

// A typingCost is what a crowd of OpenSSH clients cost one server.
type typingCost struct {
	cores  float64
	waits  waits
	memory int
}

// openSSH compares the arcade with the floor under the client that players have.
func (l *lab) openSSH(ctx context.Context) error {
	version, err := exec.CommandContext(ctx, l.SSH, "-V").CombinedOutput()
	if err != nil {
		l.table("openssh: skipped", row{err.Error()})
		return nil
	}
	name, _, _ := strings.Cut(string(version), ",")
	// With -G it only reads its options.
	if exec.CommandContext(ctx, l.SSH, "-F", os.DevNull, "-G", "-o", hideTyping+"=no", "127.0.0.1").Run() != nil {
		name += " (too old to hide typing: name a current one with --ssh)"
	}

	rows := []row{{"clients", hideTyping, "floor, in cores", "arcade", "to the floor", "must reach", "aim", "90% of keys: floor", "arcade", "memory"}}
	for _, clients := range l.Clients {
		for _, hiding := range []string{"yes", "no"} {
			base, err := l.measureTyping(ctx, floor, clients, hiding)
			if err != nil {
				return err
			}
			ours, err := l.measureTyping(ctx, arcade, clients, hiding)
			if err != nil {
				return err
			}
			cpu := ours.cores / base.cores
			must, aim := atMost(cpu, 1.3, times), atMost(cpu, 1.1, times)
			if hiding == "no" { // the targets are for the default
				must, aim = "", ""
			}
			rows = append(rows, row{
				number(clients), hiding, fmt.Sprintf("%.3f", base.cores), fmt.Sprintf("%.3f", ours.cores), times(cpu), must, aim,
				span(base.waits.within(0.9)), span(ours.waits.within(0.9)), size(ours.memory),
			})
		}
	}
	l.table(fmt.Sprintf("openssh: guests on Expert at 80×24 with %s, each with a key every %v", name, l.Interval), rows...)
	return nil
}

func (l *lab) measureTyping(ctx context.Context, p program, clients int, hiding string) (cost typingCost, _ error) {
	s, answer, err := l.startBoards(ctx, p)
	if err != nil {
		return cost, err
	}
	defer s.kill()
	var processes sync.WaitGroup
	defer processes.Wait()
	ctx, killClients := context.WithCancel(ctx)
	defer killClients()

	walkers := make([]walker, clients)
	err = forEach(ctx, clients, func(i int) error {
		cmd := l.sshCommand(ctx, s, hiding)
		t, err := startTerminal(cmd)
		if err != nil {
			return err
		}
		processes.Go(func() {
			<-ctx.Done()
			_ = cmd.Wait() // it is always killed
		})
		walkers[i] = walker{terminal: t, answer: answer}
		return t.follow(answer)
	})
	if err != nil {
		return cost, fmt.Errorf("%s: %w", p, err)
	}
	return l.typeOn(ctx, s, walkers)
}

// sshCommand owes nothing to the user's own files. The server is this run's own
// child, with a key that it has just made.
func (l *lab) sshCommand(ctx context.Context, s *server, hiding string) *exec.Cmd {
	host, port, _ := net.SplitHostPort(s.addr) // the server announced it
	cmd := exec.CommandContext(ctx, l.SSH, "-tt", "-F", os.DevNull, "-p", port,
		"-o", "IgnoreUnknown="+hideTyping, "-o", hideTyping+"="+hiding,
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull, "-o", "LogLevel=error",
		"-o", "IdentityAgent=none", "-o", "IdentityFile=none",
		guest.name+"@"+host, "minesweeper expert")
	cmd.Env = []string{"TERM=xterm-256color"}
	return cmd
}

// startTerminal starts a program that stands in for the benchmark's own client.
func startTerminal(cmd *exec.Cmd) (t *terminal, err error) {
	t = &terminal{marked: make(chan time.Time, 1)}
	if t.in, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if t.out, err = cmd.StdoutPipe(); err != nil {
		return nil, err
	}
	if t.errOut, err = cmd.StderrPipe(); err != nil {
		return nil, err
	}
	return t, cmd.Start()
}

// typeOn has each walker press a key in every interval. The server's time counts
// from the second interval, when all of them are under way.
func (l *lab) typeOn(ctx context.Context, s *server, walkers []walker) (cost typingCost, _ error) {
	began := time.Now()
	end := began.Add(l.Interval + l.Duration)
	each := make([]waits, len(walkers))
	group, ctx := errgroup.WithContext(ctx)
	for i := range walkers {
		group.Go(func() error {
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for slot := began; slot.Before(end); slot = slot.Add(l.Interval) {
				// A little jitter keeps the keys off the client's own beat.
				offset := (float64(i) + random.Float64()) / float64(len(walkers))
				if err := sleep(ctx, time.Until(slot.Add(time.Duration(offset*float64(l.Interval))))); err != nil {
					return err
				}
				wait, err := walkers[i].step(random)
				if err != nil {
					return err
				}
				each[i] = append(each[i], wait)
			}
			return nil
		})
	}
	group.Go(func() error {
		if err := sleep(ctx, l.Interval); err != nil {
			return err
		}
		cpu, err := cpuDuring(func() error { return sleep(ctx, l.Duration) }, s)
		cost.cores = ratio(cpu, l.Duration)
		return err
	})
	if err := group.Wait(); err != nil {
		return cost, err
	}
	loaded, err := measure(s)
	cost.waits, cost.memory = slices.Concat(each...), loaded.resident
	return cost, err
}
