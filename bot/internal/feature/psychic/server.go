package psychic

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// unitsByLanguage is the choice that clears the server's units.
const unitsByLanguage text.Units = "language"

func serverCommand() dealer.Route {
	return dealer.Command[dealer.Settings]{Name: "server", ServerOnly: true, Handler: dealer.Writes(setDefaults), Options: func(o *dealer.Settings) []dealer.Param {
		return []dealer.Param{
			dealer.Language(&o.Language), dealer.OneOf("units", "units", &o.Units, text.Inches, text.Centimetres, unitsByLanguage), presetParam(&o.Preset),
			deck.Param(&o.Deck),
		}
	}}
}

func setDefaults(r *dealer.Request, given dealer.Settings) (render.Screen, error) {
	s := r.Settings
	if given.Language != "" {
		s.Language = r.TableLanguage(given.Language)
	}
	if given.Units != "" {
		s.Units = kit.Either(given.Units == unitsByLanguage, "", given.Units)
	}
	s.Deck = cmp.Or(given.Deck, s.Deck)
	if s.Preset = cmp.Or(given.Preset, s.Preset); s != r.Settings {
		if !r.Manages() {
			return render.Screen{}, r.Refuse("server.managers-only")
		}
		if err := s.Save(r.Tx, r.Guild); err != nil {
			return render.Screen{}, err
		}
	}
	language := kit.Either(s.Language == "", r.T("server.openers-language"), r.Catalog.For(s.Language).T("language.name"))
	return render.Say(r.T("server.defaults", "language", language, "deck", r.T("starter.choice."+cmp.Or(s.Deck, deck.DarkMillennium)),
		"units", r.T("units."+string(cmp.Or(s.Units, unitsByLanguage))), "rules", r.T("preset."+cmp.Or(s.Preset, presetRulebook)))), nil
}
