package dealer

import (
	"errors"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Refusal is an error that is already in words for the user.
type Refusal struct {
	Screen render.Screen
}

func (Refusal) Error() string { return "the request was refused" }

// Refuse makes a refusal from a message of the catalog.
func (r *Request) Refuse(id string, pairs ...any) error {
	return Refusal{render.Say(r.T(id, pairs...))}
}

// refusal says what is wrong and, to a player, shows what they can do instead.
func (r *Request) refusal(err error) render.Screen {
	r.aloud = false
	reason, ok := errors.AsType[Refusal](err)
	if !ok {
		reason.Screen = render.Say(r.explain(err))
	}
	screen := reason.Screen
	if r.game == 0 || len(screen.Menus)+len(screen.Buttons) > 0 {
		return screen
	}
	// The reason stands alone if the panel cannot be had, as for an onlooker.
	_ = r.Read(func() error {
		s, err := r.sitAnywhere()
		if err == nil {
			screen, err = s.Panel(reason.Screen.Lines...)
		}
		if err != nil {
			screen = reason.Screen
		}
		return err
	})
	return screen
}

func (r *Request) explain(err error) string {
	for _, f := range r.features {
		if f.Explain == nil {
			continue
		}
		if reason := f.Explain(r.Printer, err); reason != "" {
			return reason
		}
	}
	r.Log.Error().Err(err).Str("interaction", r.ID).Str("command", r.Command).Uint64("game", uint64(r.game)).Msg("a request failed")
	return r.T(kit.Either(errors.Is(err, store.ErrDiskFull), "refusal.disk-full", "refusal.failed"))
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		return p.T("refusal.table."+string(refusal), "actions", table.MaxActions, "length", table.MaxText, "seats", table.MaxSeats)
	}
	if refusal, ok := errors.AsType[dice.Error](err); ok {
		return p.T("refusal.dice."+string(refusal), "dice", dice.MaxDice, "sides", dice.MaxSides, "bonus", dice.MaxBonus)
	}
	return ""
}
