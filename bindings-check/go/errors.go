package icffi

import (
	"errors"
	"fmt"

	"icffi/raw"
)

// ErrClosed is wrapped by the error for a stream, buffer, event, graph or Offsets that is closed
// or was never made.
var ErrClosed = errors.New("is closed")

// Error is a refusal, or a failure of the driver.
type Error struct {
	Operation string     // the kernel or function, such as "sum_f32"
	Status    raw.Status // a cudaError_t
	Cause     string     // for a kernel, icffi_explain's sentence
}

func (e *Error) Error() string { return e.Operation + ": " + e.Cause }

func (l *Library) check(operation string, status raw.Status) error {
	if status == raw.Success {
		return nil
	}
	return &Error{operation, status, l.raw.ErrorString(status)}
}

func invalid(operation, format string, details ...any) error {
	return &Error{operation, raw.InvalidValue, fmt.Sprintf(format, details...)}
}

func negative(operation, name string, value int) error {
	return invalid(operation, "%s is %d, which is negative", name, value)
}

func closed(operation, what string) error {
	return fmt.Errorf("%s: %s %w", operation, what, ErrClosed)
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
