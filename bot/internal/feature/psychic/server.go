package psychic

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// unitsByLanguage is the choice that clears the server's units.
const unitsByLanguage text.Units = "language"

func serverCommand() dealer.Command {
	return dealer.Command{
		Name: "server", ServerOnly: true, Handler: dealer.Handler{Act: setDefaults},
		Options: []dealer.Param{dealer.LanguageParam(), dealer.OneOf("units", "units", text.Inches, text.Centimetres, unitsByLanguage), presetParam()},
	}
}

func setDefaults(r *dealer.Request) (render.Screen, error) {
	s := r.Settings
	if r.Option("language") != "" {
		s.Language = r.TableLanguage()
	}
	if units := text.Units(r.Option("units")); units != "" {
		s.Units = kit.Either(units == unitsByLanguage, "", units)
	}
	if s.Preset = cmp.Or(r.Option("rules"), s.Preset); s != r.Settings {
		if !r.Manages() {
			return render.Screen{}, r.Refuse("server.managers-only")
		}
		if err := s.Save(r.Tx, r.Guild); err != nil {
			return render.Screen{}, err
		}
	}
	return render.Say(r.T("server.defaults", "language", r.Catalog.For(s.Language, r.GuildLocale).T("language.name"),
		"units", r.T("units."+string(cmp.Or(s.Units, unitsByLanguage))), "rules", r.T("preset."+cmp.Or(s.Preset, presetRulebook)))), nil
}
