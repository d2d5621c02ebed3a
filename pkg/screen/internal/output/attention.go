package output

// xterm's controls for the window's title, which other terminals follow or ignore.
const (
	saveTitle  = "\x1b[22;2t"
	startTitle = "\x1b]2;"
	endTitle   = "\x1b\\"
	// The empty title is for terminals that save none: they go back to their own.
	restoreTitle = startTitle + endTitle + "\x1b[23;2t"
)

// Ring rings the bell with the next frame.
func (d *Display) Ring() { _ = d.tty.WriteByte('\a') }

// SetTitle sets the window's title with the next frame. The empty title restores
// the one that the window had. The title must hold no control character.
func (d *Display) SetTitle(title string) {
	var controls string
	switch {
	case title == d.title:
	case title == "":
		controls = restoreTitle
	case d.title == "":
		controls = saveTitle + startTitle + title + endTitle
	default:
		controls = startTitle + title + endTitle
	}
	d.title = title
	_, _ = d.tty.WriteString(controls)
}
