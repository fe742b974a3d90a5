package roster

import (
	"errors"
	"path"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

type importOptions struct {
	file discord.Attachment
	name string
}

func importCommand() dealer.Route {
	return dealer.Command[importOptions]{Name: "roster import", Handler: importList, Options: func(o *importOptions) []dealer.Param {
		return []dealer.Param{dealer.File("file", &o.file).Needed(), dealer.Text("name", &o.name, table.MaxName)}
	}}
}

// importList fetches and reads the file while no game has to wait for it.
func importList(i *dealer.Interaction, o importOptions) (render.Screen, error) {
	list, err := fetch(i, o.file)
	if err != nil {
		return render.Screen{}, err
	}
	if o.name == "" {
		names := []string{list.Name, armylist.Line(strings.TrimSuffix(o.file.Name, path.Ext(o.file.Name))), i.T("roster.unnamed")}
		o.name = names[slices.IndexFunc(names, func(name string) bool { return nameFault(i.Printer, name) == "" })]
	}
	list.Name = o.name
	return i.Write(func(r *dealer.Request) (render.Screen, error) {
		return begin(r, draft{List: list, Imported: true})
	})
}

func fetch(i *dealer.Interaction, file discord.Attachment) (armylist.List, error) {
	d, err := i.Network()
	if err != nil {
		return armylist.List{}, err
	}
	data, err := d.Discord.Download(i.Context, file, armylist.MaxSize)
	switch {
	case err == nil:
		return armylist.Read(data)
	case errors.Is(err, discord.ErrFileTooBig):
		err = armylist.ErrTooBig
	case errors.Is(err, discord.ErrForeignFile):
		err = i.Refuse("club.deck.foreign")
	default:
		err = i.Refuse("club.deck.lost")
	}
	return armylist.List{}, err
}
