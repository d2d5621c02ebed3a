package text

import "errors"

// A Refusal is an error that carries the sentence that a player reads for it: in
// lower case and without a full stop, as on standard error. Its Error method gives
// that sentence in English.
type Refusal interface {
	error
	Words() Message
}

type refusal struct {
	words Message
	cause error
}

func (r *refusal) Error() string  { return r.words.String() }
func (r *refusal) Words() Message { return r.words }
func (r *refusal) Unwrap() error  { return r.cause }

// Errorf returns a [Refusal] whose sentence is made as by [New]. Keep it in a
// variable if callers must recognise it with [errors.Is].
func Errorf(format string, args ...any) error { return &refusal{words: New(format, args...)} }

// Wrap returns a [Refusal] that matches cause, which may be nil and adds no words.
func Wrap(cause error, words Message) error { return &refusal{words, cause} }

// IsRefusal reports whether err is or wraps a [Refusal].
func IsRefusal(err error) bool {
	_, is := errors.AsType[Refusal](err)
	return is
}

// Of returns what a player reads for err. Words that were wrapped around a refusal
// are for logs, and are left out.
func Of(err error) Message {
	if r, ok := errors.AsType[Refusal](err); ok {
		return r.Words()
	}
	// The rules in pkg/ cannot import this package, so their errors give a format and its
	// arguments.
	type ofRules interface {
		error
		Wording() (format string, args []any)
	}
	if r, ok := errors.AsType[ofRules](err); ok {
		format, args := r.Wording()
		return Message{format: format, args: args}
	}
	return Raw(err.Error())
}
