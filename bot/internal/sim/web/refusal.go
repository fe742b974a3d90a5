package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"warpdealer/bot/internal/sim/standin"
)

var (
	errGone       = errors.New("that message is gone")
	errFormClosed = errors.New("that form is no longer open")
)

// refusal is why an action never reached the bot, or got no answer. The page words it
// by its reason, from page/words.json. Detail is for whoever debugs the page.
type refusal struct {
	Reason string `json:"reason"`
	Option string `json:"option,omitempty"`
	Values []any  `json:"values,omitempty"`
	Detail string `json:"detail"`
}

func refuse(w http.ResponseWriter, status int, err error) {
	r := refusal{Reason: "other", Detail: err.Error()}
	if bad, ok := errors.AsType[*standin.InputError](err); ok {
		r.Reason, r.Option, r.Values = bad.Reason, bad.Option, bad.Values
	}
	for cause, reason := range map[error]string{
		errGone: "gone", errFormClosed: "form-closed", standin.ErrOffline: "no-answer", standin.ErrNoAnswer: "no-answer",
	} {
		if errors.Is(err, cause) {
			r.Reason = reason
		}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(r) // fails only if the browser has left
}
