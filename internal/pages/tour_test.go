package pages_test

import (
	"context"
	"flag"
	"fmt"
	"image"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/test/texttest"
	"example.com/arcade/internal/text"
)

var show = flag.String("show", "", "print the screens of the tour in the language with this code")

// raw matches what a screen shows alike in every language: names, commands and codes.
var raw = regexp.MustCompile(`Minesweeper|Mastermind|ada|bob|Ella|Ben|\[x\]|group (report|passes) .*|guest-\w*|SHA256:\w+|ssh.*(\n *help)?|(join|open|guess|tournament results) .*|` +
	`\w+(-\w+)+|\b[a-z2-7]{10}\b|\b(OK|ok|XX|F2)\b`)

func TestTourFindsNoWordsThatBypassTheCatalogue(t *testing.T) {
	takeTours(t, texttest.Pseudo(), desk, func(t *testing.T, stop, screen string) {
		if pass := regexp.MustCompile(`ssh.* (\w+(-\w+){6})@`).FindStringSubmatch(screen); pass != nil {
			screen = strings.ReplaceAll(screen, strings.ReplaceAll(pass[1], "-", " "), "")
		}
		if words := texttest.Bypassing(screen, raw); words != nil {
			t.Errorf("%s shows %q:\n%s", stop, words, screen)
		}
	})
}

func TestTourFindsNothingCutOff(t *testing.T) {
	for _, l := range text.Languages()[1:] { // the pages are laid out for English
		for _, size := range []image.Point{phone, desk} {
			t.Run(fmt.Sprintf("%s-%dx%d", l.Code(), size.X, size.Y), func(t *testing.T) {
				takeTours(t, texttest.Bracketed(l), size, func(t *testing.T, stop, screen string) {
					if texttest.CutOff(screen) > 0 {
						t.Errorf("%s has a message with only one of its brackets:\n%s", stop, screen)
					}
				})
				if l.Code() == *show {
					takeTours(t, l, size, func(_ *testing.T, stop, screen string) { fmt.Printf("--- %s\n%s\n", stop, screen) })
				}
			})
		}
	}
}

// A tour visits screens of one arcade, with the same deals and the same clock each time.
type tour struct {
	*arcade

	t        *testing.T
	language text.Language
	size     image.Point
	inspect  inspector
}

type inspector func(t *testing.T, stop, screen string)

func takeTours(t *testing.T, language text.Language, size image.Point, inspect inspector) {
	if testing.Short() {
		t.Skip("a tour has hundreds of stops")
	}
	for _, route := range routes {
		t.Run(route.name, func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, 1)
			synctest.Test(t, func(t *testing.T) {
				a := newArcade(t)
				inBackground(t, func() { a.Run(t.Context()) })
				route.follow(&tour{a, t, language, size, inspect})
			})
		})
	}
}

// inBackground runs work that ends with the test's context, and waits for that.
func inBackground(t *testing.T, work func()) {
	var running sync.WaitGroup
	running.Go(work)
	t.Cleanup(running.Wait)
}

// A tourist is one session on a tour. It finds its way by English messages, which
// it puts into the tour's language.
type tourist struct {
	*tour
	*termtest.Terminal

	seat *play.Seat // of the game that the session opened on
}

// arrive opens a session on the menu, or on the game that a command names.
func (r *tour) arrive(name, command string) *tourist {
	p := &tourist{tour: r, Terminal: termtest.New(r.t, r.size.X, r.size.Y)}
	config := pages.Config{Client: &client.Client{In: p, Out: p, Terminal: p}, Languages: pages.LanguageChoice{Default: r.language}}
	ctx, visitor := r.enterAs(r.t.Context(), r.t, name, config.Client)
	if config.Visitor = visitor; command != "" {
		take := seatFor(r.t, visitor, command)
		config.Start = func(ctx context.Context) (play.Play, error) {
			started, err := take(ctx)
			p.seat = visitor.Seat()
			return started, err
		}
	}
	inBackground(r.t, func() {
		defer visitor.SignOut()
		_ = pages.Run(ctx, config) // it ends with the test
	})
	return p.wait(0)
}

// wait lets time pass, and returns when the arcade has nothing left to do.
func (p *tourist) wait(d time.Duration) *tourist {
	time.Sleep(d)
	synctest.Wait()
	return p
}

// press types each of keys after a pause, as a person would.
func (p *tourist) press(keys ...string) *tourist {
	for _, key := range keys {
		p.Type(key)
		p.wait(600 * time.Millisecond)
	}
	return p
}

// start returns the first few characters of a message, which are seldom cut off.
func (p *tourist) start(english string) string {
	said := []rune(p.language.Sprintf(english, []any{}...))
	return string(said[:min(len(said), 9)])
}

// focus moves to the control with a label.
func (p *tourist) focus(label string) *tourist {
	p.t.Helper()
	focused := regexp.MustCompile(`► [^►\n]{1,3}` + regexp.QuoteMeta(p.start(label)))
	for tabs := 0; !focused.MatchString(p.Text()); tabs++ {
		if p.press(termtest.Tab); tabs > 40 {
			p.t.Fatalf("there is no control %q:\n%s", label, p.Text())
		}
	}
	return p
}

func (p *tourist) choose(label string) *tourist {
	p.t.Helper()
	return p.focus(label).press(enter)
}

// stop inspects the screen, which must show a message that has no arguments.
func (p *tourist) stop(english string) *tourist {
	p.t.Helper()
	screen := p.wait(0).whole()
	if !strings.Contains(screen, p.start(english)) {
		p.t.Fatalf("the screen lacks %q:\n%s", english, screen)
	}
	p.inspect(p.t, english, screen)
	return p
}

var scrollArrow = regexp.MustCompile(`(?m) [▲▼] ?│?$`)

// whole returns the screen, made as high as a page that scrolls needs.
func (p *tourist) whole() string {
	if screen := p.Text(); !scrollArrow.MatchString(screen) {
		return screen
	}
	const highest = 100
	p.Resize(p.size.X, highest)
	screen := p.wait(time.Second).Text()
	p.Resize(p.size.X, p.size.Y)
	p.wait(time.Second)
	return regexp.MustCompile(`\n{3,}`).ReplaceAllString(screen, "\n\n")
}

// read returns the first thing on the screen that matches a pattern.
func (p *tourist) read(pattern string) string {
	p.t.Helper()
	found := regexp.MustCompile(pattern).FindString(p.whole())
	expect.EqualFor(p.t, "a match for "+pattern, found != "", true)
	return found
}
