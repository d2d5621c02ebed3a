package command

import (
	"fmt"

	"example.com/arcade/internal/text"
)

// sshConfig is for a player's ~/.ssh/config, given a host and a port. A client
// from before OpenSSH 9.5 stops at an option that it does not know, even in the
// block of another host, so the option is declared for all hosts.
const sshConfig = `Host *
    IgnoreUnknown ObscureKeystrokeTiming
Host arcade
    HostName %s
    Port %s
    ObscureKeystrokeTiming no
`

// A sshConfigReport is itself a valid piece of ~/.ssh/config, so that it can be appended.
type sshConfigReport struct {
	About  []text.Message `json:"about"`
	Config string         `json:"config"`
}

func (r sshConfigReport) writeText(w textWriter) {
	for _, sentence := range r.About {
		fmt.Fprintln(w, "#", w.Say(sentence))
	}
	fmt.Fprint(w, r.Config)
}

func (c *call) helpWithSSH() error {
	host, port, remote := c.client.PublicAddress(c.Lobby.Accounts.Address)
	if !remote {
		return text.Errorf("you are playing on this computer, without ssh")
	}
	return c.print(sshConfigReport{
		About: []text.Message{
			text.New("Add these lines to the end of ~/.ssh/config. Then connect with: ssh arcade"),
			text.New("They also stop ssh from holding each key back for up to 20 ms."),
		},
		Config: fmt.Sprintf(sshConfig, host, port),
	})
}
