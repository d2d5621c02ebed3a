package faulttest

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A classroom has pupils pick their names, learn and compete by chance, while their
// teacher changes the group and nodes are killed. It remembers what each was shown.
type classroom struct {
	*simulation

	teacher player
	code    string
	pupils  []*pupil
	lessons []string
	// contest is the tournament that is on, and contests are all so far.
	contest  string
	contests []string
}

type pupil struct {
	person

	// learnt counts the lessons that they were shown as done.
	learnt    int
	inContest bool
}

func TestAGroupKeepsWhatItShowedThroughKills(t *testing.T) {
	simulateOnOneNodeAndTwo(t, simulateGroup)
}

func simulateGroup(t *testing.T, db *sql.DB, nodes ...*arcadetest.Server) {
	t.Helper()
	c := &classroom{simulation: &simulation{t: t, random: seeded(t), nodes: nodes}, teacher: newPlayer(t, "teacher")}
	var made struct{ Code string }
	c.organiser().Decode("group new 7b --json", &made)
	c.code = made.Code
	c.organiser().Output("group open " + c.code)
	var course struct{ Lessons []struct{ Game, ID string } }
	c.organiser().Decode("learn minesweeper --json", &course)
	for _, lesson := range course.Lessons {
		c.lessons = append(c.lessons, "learn "+lesson.Game+" "+lesson.ID)
	}

	for range *rounds {
		c.addPupils(2)
		c.startContest()
		for step := range 90 {
			c.step(c.pupils[c.random.IntN(len(c.pupils))])
			if step == 45 {
				c.killDuring("group add "+c.code, c.names(1)...)
				c.addPupils(1)
			}
		}
		c.killDuring("tournament end " + c.contest)
		c.endContest()
		c.audit()
	}

	c.killDuring("group delete " + c.code + " --yes")
	c.organiser().Run("group delete " + c.code + " --yes")
	for _, table := range []string{"groups", "members", "tournaments", "entrants", "learning", "players WHERE roster <> ''"} {
		expect.EqualFor(t, "rows of "+table, queryNumber(t, db, `SELECT count(*) FROM `+table), 0)
	}
}

func (c *classroom) anyNode() *arcadetest.Server { return c.nodes[c.random.IntN(len(c.nodes))] }

func (c *classroom) organiser() arcadetest.Visitor { return c.teacher.on(c.anyNode()) }

// names returns the whole list, with some more.
func (c *classroom) names(more int) (names []string) {
	for i := range len(c.pupils) + more {
		names = append(names, fmt.Sprint("Pupil", i))
	}
	return names
}

func (c *classroom) addPupils(count int) {
	names := c.names(count)
	c.organiser().Output("group add "+c.code, names...)
	for _, name := range names[len(c.pupils):] {
		p := &pupil{person: person{player: player{name: name}}}
		c.pupils, c.people = append(c.pupils, p), append(c.people, &p.person)
	}
}

// killDuring kills a node at any moment of an organiser's command there.
func (c *classroom) killDuring(command string, input ...string) {
	node := c.anyNode()
	session := expect.Must(c.teacher.on(node).Connect().NewSession())
	session.Stdin = strings.NewReader(strings.Join(input, "\n"))
	expect.NoError(c.t, session.Start(command))
	anyMoment(c.random)
	node.Kill()
	c.resume(node)
}

func (c *classroom) startContest() {
	var made struct{ Code string }
	c.organiser().Decode("tournament new mastermind --holes 3 --colors 2 --guesses 8 --rounds 1 --json --group "+c.code, &made)
	c.contest, c.contests = made.Code, append(c.contests, made.Code)
	c.organiser().Output("tournament start " + c.contest)
	for _, p := range c.pupils {
		if p.node != nil {
			p.drop()
		}
	}
	first := c.pupils[0]
	c.connect(first, true)
	for !strings.Contains(first.script.State.Line, `"phase":"live"`) {
		first.script.Send("wait")
	}
	first.script.Do("guess " + everyCode[0])
}

func (c *classroom) endContest() {
	arcadetest.Eventually(c.t, "the tournament to end", func() bool {
		c.organiser().Run("tournament end " + c.contest) // it may have ended already
		var results tournamentResults
		c.organiser().Decode("tournament results --json "+c.contest, &results)
		return results.Phase == "over"
	})
}

// connect waits for the name, which a session of a dead node may hold for a moment.
func (c *classroom) connect(p *pupil, toContest bool) {
	p.node, p.inContest = c.anyNode(), toContest
	keyless := p.node.As(nil).Named(c.code)
	arcadetest.Eventually(c.t, p.name+" to be free", func() bool { return keyless.Run("name --name "+p.name).Status == 0 })
	command := c.lessons[p.learnt]
	if toContest {
		command = "join " + c.contest
	}
	p.script = keyless.JSON(command + " --name " + p.name)
}

func (c *classroom) step(p *pupil) {
	switch chance := c.random.IntN(20); {
	case p.node == nil:
		c.connect(p, chance%2 == 0)
	case chance == 0:
		p.drop()
	case chance == 1:
		second := c.anyNode().As(nil).Named(c.code).Run("name --name " + p.name)
		expect.Contains(c.t, second.Err, "somebody is here under that name")
	case chance == 2:
		c.organiser().Output("group free " + c.code + " " + p.name)
		expect.Contains(c.t, p.script.End().Err, "your name has been freed")
		p.drop()
	case p.inContest && (p.script.State.Ended() || len(p.script.State.Guesses) == len(everyCode)):
		p.drop()
	case p.inContest:
		p.script.Send("guess " + everyCode[len(p.script.State.Guesses)])
	case p.script.Do(p.script.Hint().Hint).Status == "won":
		p.learnt++
		p.drop()
	}
}

// audit compares every node's report with what the pupils were shown, and with the
// tournaments' own results.
func (c *classroom) audit() {
	points := map[string]int{}
	for _, code := range c.contests {
		var results struct {
			Standings []struct {
				Name   string
				Points int
			}
		}
		c.organiser().Decode("tournament results --json "+code, &results)
		for _, standing := range results.Standings {
			points[standing.Name] += standing.Points
		}
	}
	var want []string
	for _, p := range c.pupils {
		want = append(want, fmt.Sprintf("{%s %d %d}", p.name, p.learnt, points[p.name]))
	}
	for _, node := range c.nodes {
		var report struct {
			Members []struct {
				Name            string
				Lessons, Points int
			}
		}
		c.teacher.on(node).Decode("group report --json "+c.code, &report)
		expect.Equal(c.t, fmt.Sprint(report.Members), fmt.Sprint(want))
	}
}

func TestAnOrganiserWatchesFromAnotherNode(t *testing.T) {
	t.Parallel()
	a, b := startPair(t)
	teacher := newPlayer(t, "teacher")
	var group, contest struct{ Code string }
	teacher.on(a).Decode("group new 7b --json", &group)
	teacher.on(a).Output("group add "+group.Code, "Ella")
	teacher.on(a).Output("group open " + group.Code)
	watcher := teacher.on(a).JSON("group watch " + group.Code + " Ella")
	expect.Contains(t, watcher.State.Line, "Ella is not connected")
	teacher.on(a).Decode("tournament new minesweeper --json --group "+group.Code, &contest)
	teacher.on(a).Output("tournament start " + contest.Code)

	for _, command := range []string{"puzzle minesweeper", "minesweeper --no-guess", "join " + contest.Code} {
		ella := b.As(nil).Named(group.Code).JSON(command + " --name Ella")
		for ella.Send("flag 1 1").Error != "" && strings.Contains(ella.State.Line, `"round"`) && !strings.Contains(ella.State.Line, `"phase":"live"`) {
			ella.Send("wait")
		}
		for !slices.Equal(watcher.State.Board, ella.State.Board) {
			watcher.Send("wait")
		}
		expect.Contains(t, watcher.Send("open 2 2").Error, "watching")
		ella.Write("quit")
		ella.End()
	}
}
