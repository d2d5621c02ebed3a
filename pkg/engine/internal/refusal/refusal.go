// Package refusal makes the errors of the rules, which players read and which a
// program may therefore want to translate.
package refusal

import "fmt"

// New is [fmt.Errorf] for an error that keeps its format, which is a literal.
func New(format string, args ...any) error { return &refusal{format, args} }

type refusal struct {
	format string
	args   []any
}

func (r *refusal) Error() string { return fmt.Sprintf(r.format, r.args...) }

func (r *refusal) Wording() (format string, args []any) { return r.format, r.args }
