// Bubbletea serves the usual way to put a game on SSH, Wish with Bubble Tea, cut
// down to a cursor on a covered Expert board. The benchmark measures the arcade
// against it.
package main

import (
	"fmt"
	"log"
	"net"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	"github.com/charmbracelet/wish/bubbletea"
	"github.com/muesli/termenv"
)

const columns, rows = 30, 16

func main() { log.Fatal(run()) }

func run() error {
	server, err := wish.NewServer(wish.WithHostKeyPath("host_key"), wish.WithMiddleware(bubbletea.Middleware(newBoard)))
	if err != nil {
		return err
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d localhost\n", listener.Addr().(*net.TCPAddr).Port)
	return server.Serve(listener)
}

type board struct {
	// Each kind of cell is styled once, not in every frame as is common.
	covered, cursor string
	x, y            int
	window          tea.WindowSizeMsg
}

func newBoard(session ssh.Session) (tea.Model, []tea.ProgramOption) {
	renderer := lipgloss.NewRenderer(session)
	renderer.SetColorProfile(termenv.ANSI256)
	cell := renderer.NewStyle().Foreground(lipgloss.Color("240"))
	return board{
		covered: cell.Background(lipgloss.Color("250")).Render(" ▕"),
		cursor:  cell.Background(lipgloss.Color("220")).Render("[]"),
	}, []tea.ProgramOption{tea.WithAltScreen()}
}

func (board) Init() tea.Cmd { return nil }

func (b board) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.window = msg
	case tea.KeyMsg:
		switch msg.Type {
		case tea.KeyLeft:
			b.x = max(b.x-1, 0)
		case tea.KeyRight:
			b.x = min(b.x+1, columns-1)
		case tea.KeyUp:
			b.y = max(b.y-1, 0)
		case tea.KeyDown:
			b.y = min(b.y+1, rows-1)
		case tea.KeyCtrlC:
			return b, tea.Quit
		}
	}
	return b, nil
}

func (b board) View() string {
	if b.window.Width == 0 {
		return ""
	}
	var field strings.Builder
	field.WriteString("099  :)  000")
	for y := range rows {
		field.WriteByte('\n')
		for x := range columns {
			if x == b.x && y == b.y {
				field.WriteString(b.cursor)
			} else {
				field.WriteString(b.covered)
			}
		}
	}
	return lipgloss.Place(b.window.Width, b.window.Height, lipgloss.Center, lipgloss.Center, field.String())
}
