// Package fault holds the errors that a client is told of, each with a code and
// an HTTP status. Any other error is a bug: it is logged, and the client learns
// only that something went wrong.
package fault

import (
	"errors"
	"fmt"
)

// Error is an error that a client may see. Wrap it to keep a cause for the log.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Reason tells the causes of one code apart, for a client that words them itself.
	Reason string `json:"reason,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// New returns an error with a formatted message.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// ErrInternal stands for every error that has no code.
var ErrInternal = New(Internal, "something went wrong on the server")

// From returns what the client is told of err, or nil if err is nil.
func From(err error) *Error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return ErrInternal
}

// Is reports whether err has the given code.
func Is(err error, code Code) bool { return err != nil && From(err).Code == code }

// Replace returns with if err has the given code, and otherwise err.
func Replace(err error, code Code, with error) error {
	if Is(err, code) {
		return with
	}
	return err
}

// Invalid returns an error with the code "bad-request".
func Invalid(format string, args ...any) *Error { return New(BadRequest, format, args...) }
