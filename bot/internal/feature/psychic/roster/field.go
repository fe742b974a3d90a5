package roster

import (
	"hash/crc32"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const verbField dealer.Verb[fieldArgs] = "roster-field"

// fieldArgs names a roster by a checksum, as its key may be too long for a control.
type fieldArgs struct{ Roster int }

func (r roster) checksum() int { return int(crc32.ChecksumIEEE([]byte(r.key)) >> 1) }

// offerToField has a button for each side that the caller is setting up.
func offerToField(req *dealer.Request, r roster) (render.Screen, error) {
	games, err := req.OwnGames()
	var buttons []discord.Button
	for _, g := range games {
		v := req.View(g, req.Printer)
		if g.Rules != psychic.Ruleset().Name || v.Stage != table.SettingUp {
			continue
		}
		sides := v.SidesOf(req.Player().ID)
		for _, side := range sides {
			label := req.T("roster.field", "game", g.ID)
			if len(sides) > 1 {
				label = req.T("roster.field-side", "game", g.ID, "side", v.SideName(side))
			}
			buttons = append(buttons, v.For(side).Styled(discord.Success, label, verbField.With(fieldArgs{r.checksum()})))
		}
	}
	if len(buttons) == 0 {
		return render.Say(req.T("roster.how")), err
	}
	var screen render.Screen
	screen.Row(buttons[:min(len(buttons), maxButtons)]...)
	return screen, err
}

func fieldSaved(s *dealer.PlayerRequest, a fieldArgs) (render.Screen, error) {
	all, err := shelved(s.Request, saved())
	if err != nil {
		return render.Screen{}, err
	}
	i := slices.IndexFunc(all, func(r roster) bool { return r.checksum() == a.Roster })
	if i < 0 {
		return render.Screen{}, s.Refuse("roster.gone")
	}
	return field(s, all[i])
}
