package command_test

import (
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestAnInvitationIsAnsweredInLines(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	bob := a.script("bob", "minesweeper")
	expect.Contains(t, bob.write("accept").read().Error, "nobody has invited you")

	ann := a.script("ann", "host mastermind --mode race").do("ready").do("invite bob")
	ann.write("wait")
	bob.do("decline")
	expect.Equal(t, ann.read().DeclinedBy, "bob")
	expect.Equal(t, ann.do("invite bob").DeclinedBy, "")

	bob.do("accept")
	expect.Equal(t, bob.Room, ann.Room)
	expect.Equal(t, bob.Phase, "countdown")
}

func TestNewsLeadsToACommand(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	expect.Equal(t, a.run("ann", "news --json"), `{"news":[]}`+"\n")
	lost := a.states("ann", "mastermind", "guess 1111", "guess 2222", "resign")[3]
	a.run("ann", "challenge "+lost.ID, "guess "+lost.Secret)
	expect.Contains(t, a.run("ann", "news"), "There is no news.")

	a.run("bob", "challenge "+lost.ID, "guess "+lost.Secret)
	type line struct{ At, Kind, Text, Command string }
	lines := decode[struct{ News []line }](t, a.run("ann", "news --json")).News
	expect.Equal(t, len(lines), 1)
	expect.Equal(t, lines[0].Kind, "challenge_played")
	expect.Equal(t, lines[0].Text, "bob beat your game of Mastermind (Standard)")
	expect.Contains(t, a.run("ann", lines[0].Command), "bob")
	expect.Contains(t, a.run("ann", "news --lang de"), "bob hat dein Spiel übertroffen")
	expect.Contains(t, a.run("ann", "export"), lines[0].Text)
}
