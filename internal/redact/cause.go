package redact

import (
	"crypto/x509"
	"errors"
	"net"
)

// Cause words a failure to connect by its innermost cause alone, since each layer
// around that quotes part of the address. The result still wraps err.
func Cause(err error) error { return Reword(err, innermost(err)) }

// Reword returns an error that wraps err, and says only message.
func Reword(err error, message string) error { return &reworded{err, message} }

type reworded struct {
	error
	message string
}

func (e *reworded) Error() string { return e.message }
func (e *reworded) Unwrap() error { return e.error }

func innermost(err error) string {
	//nolint:errorlint // this walks the chain itself
	switch e := err.(type) {
	case *net.DNSError:
		return "cannot look up its host: " + e.Err
	case *net.AddrError:
		return e.Err
	case x509.HostnameError:
		return "its certificate is for another host"
	case interface{ Unwrap() []error }:
		attempts := e.Unwrap()
		return innermost(attempts[len(attempts)-1])
	}
	if cause := errors.Unwrap(err); cause != nil {
		return innermost(cause)
	}
	return err.Error()
}
