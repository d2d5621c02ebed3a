package pages

import (
	"strings"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
)

var copyAdvice = text.New("Ctrl-Y or a click copies it.")

// copy puts text on the player's clipboard. No terminal says whether it did.
func (a *app) copy(copied string) {
	_ = a.screen.Copy(copied) // if the client has gone, the next frame finds out
	done := text.New("Copied.")
	if a.look.Clipboard.Several() {
		const shown = 24 // the lines of one page begin alike
		first, _, several := strings.Cut(copied, "\n")
		if several {
			first = a.look.Say(a.look.Fit(text.Raw(first), shown))
		} else if len(first) > shown {
			first = "…" + first[strings.LastIndexByte(first[:len(first)-shown], ' ')+1:]
		}
		done = text.New("Copied: %s.", first)
	}
	a.notice = ui.Good.Say(text.Join(" ", done, text.New("If not, hold Shift and select.")))
}
