package command

import (
	"context"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

type passReport struct {
	Name string     `json:"name"`
	Pass codes.Pass `json:"pass"`
	Line string     `json:"ssh,omitempty"`

	lines []text.Message
}

func (r passReport) writeText(w textWriter) {
	for _, line := range r.lines {
		w.line(line)
	}
}

func (c *call) pass(ctx context.Context) error {
	return c.printPass(c.visitor.NewPass(ctx, c.arg(0)))
}

func (c *call) printPass(issued account.IssuedPass, err error) error {
	if err != nil {
		return err
	}
	return c.print(passReport{issued.Name, issued.Pass, issued.Line, wording.Pass(issued)})
}
