package wording

import (
	"example.com/arcade/internal/account"
	"example.com/arcade/internal/text"
)

// PassAdvice goes with a new pass.
func PassAdvice() text.Message {
	return text.New("Write it down, as it is shown only now. Whoever has it can play as you, so keep it to yourself.")
}

// Pass returns the lines that hand over a new pass.
func Pass(p account.IssuedPass) []text.Message {
	lines := []text.Message{text.New("The pass of %s is: %s", p.Name, p.Pass), PassAdvice()}
	if p.Line != "" {
		lines = append(lines, text.New("To sign in: %s", p.Line))
	}
	if p.Private {
		lines = append(lines, PrivatePassAdvice())
	}
	return lines
}

// PrivatePassAdvice stands in for the line that signs in, in a private arcade.
func PrivatePassAdvice() text.Message {
	return text.New("This arcade is private, so a pass alone does not get you in. It works as the SSH user name on a computer whose key is admitted.")
}

// UnlistedGuests stands in a list of people for those who are only counted.
func UnlistedGuests(n int) text.Message {
	return text.Plural(n, "%d guest without a name", "%d guests without a name")
}

// Invitation says who invites to what.
func Invitation(i account.Invitation) text.Message {
	return text.New("%s invites you: %s (%s).", i.From, Title(i.Title), ModeName(i.Mode))
}

// Declined says that an invitation was turned down.
func Declined(r account.Declined) text.Message { return text.New("%s declined your invitation.", r.By) }

// GuestAdvice tells a guest how to get an account.
func GuestAdvice() text.Message {
	return text.New("Guests are unranked. For saves and scores, get a pass or run ssh-keygen.")
}
