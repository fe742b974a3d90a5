package standin

import "fmt"

// InputError is a client's refusal of what a user typed or tapped, in parts from
// which a page can say it in another language.
type InputError struct {
	// Reason names the kind of refusal, such as "at-least".
	Reason string
	// Option is the command's option that is at fault, if any.
	Option string
	// Values are the limits or the texts that the English names, in its order.
	Values []any

	english string
}

func badInput(reason, format string, values ...any) *InputError {
	return &InputError{Reason: reason, Values: values, english: fmt.Sprintf(format, values...)}
}

func (e *InputError) Error() string { return e.english }

func (e *InputError) about(option string) *InputError {
	e.Option = option
	return e
}
