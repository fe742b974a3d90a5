package dealer

import (
	"errors"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

// Refusal is an error that is already in words for the user.
type Refusal struct {
	Screen render.Screen
}

func (Refusal) Error() string { return "the request was refused" }

// Refuse makes a refusal from a message of the catalog.
func (i *Interaction) Refuse(id string, pairs ...any) error {
	return Refusal{render.Say(i.T(id, pairs...))}
}

// Refuse makes a refusal from a message of the catalog.
func (r *Request) Refuse(id string, pairs ...any) error { return r.i.Refuse(id, pairs...) }

// refusal says what is wrong and, to a player, shows what they can do instead.
func (i *Interaction) refusal(err error) render.Screen {
	i.aloud = false
	reason, ok := errors.AsType[Refusal](err)
	if !ok {
		reason.Screen = render.Say(i.explain(err))
	}
	if i.found == 0 || len(reason.Screen.Menus)+len(reason.Screen.Buttons) > 0 {
		return reason.Screen
	}
	// The reason stands alone for an onlooker, and under a post for a pick or
	// for whoever has a DM panel.
	screen := reason.Screen
	_ = guarded(func() error {
		return i.Check(func(r *Request) error {
			p, err := r.findPlayer()
			if err == nil && (!i.onPost() || !p.hasPanel() && !i.raw.Picked()) {
				screen, err = p.Panel(reason.Screen.Lines...)
			}
			return err
		})
	})
	return screen
}

func (i *Interaction) explain(err error) string {
	for _, f := range i.d.Features {
		if f.Explain == nil {
			continue
		}
		if reason := f.Explain(i.Printer, err); reason != "" {
			return reason
		}
	}
	i.d.Log.Error().Err(err).Str("interaction", i.raw.ID).Str("command", i.raw.Command).Uint64("game", uint64(i.found)).Msg("a request failed")
	return i.T(kit.Either(errors.Is(err, store.ErrDiskFull), "refusal.disk-full", "refusal.failed"))
}
