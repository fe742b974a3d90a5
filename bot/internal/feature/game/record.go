package game

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// largestFile keeps the two files of a record within Discord's upload limits.
const largestFile = 4 << 20

// enoughDice is how many it takes for their usual range to mean much.
const enoughDice = 10

func recordCommand() dealer.Route {
	return dealer.Command[dealer.None]{
		Name: "game record", Options: func(*dealer.None) []dealer.Param { return []dealer.Param{dealer.Game()} },
		Handler: dealer.Slow(dealer.Reads(showRecord)),
	}
}

func showRecord(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	// In a DM with no game open, the last one played is meant.
	if open, ended := r.Tx.GamesOf(r.Player().ID); r.InDM() && len(open) == 0 && len(ended) > 0 {
		r.About(ended[len(ended)-1])
	}
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	v := r.View(g, r.Printer)
	// A number could name a game in a channel that the reader cannot see.
	if g.Channel != r.Channel && v.NameOf(r.Player().ID) == "" && !r.Manages() {
		return render.Screen{}, r.Refuse("refusal.no-game")
	}
	files, err := record(r.Transaction, g, v)
	files.Head = []string{"**" + v.Title() + "**"}
	return files, err
}

// record is a game's record and a readable account, as files, and once it is over
// the tally of its dice.
func record(t *dealer.Transaction, g *store.Game, v dealer.GameView) (render.Screen, error) {
	data, err := t.Tx.Record(g)
	if err != nil {
		return render.Screen{}, err
	}
	log, err := t.Tx.Log(g)
	if err != nil {
		return render.Screen{}, err
	}
	v.Hindsight = v.Stage == table.Over
	account := retell(t.Features, v, log)
	screen := render.Say(v.T("record.public"))
	if v.Hindsight {
		screen.Lines = nil
		for _, dice := range table.Tallies(log) {
			account = append(account, tally(v, dice))
			if len(dice.Faces) == 6 {
				screen.Lines = append(screen.Lines, tally(v, dice))
				account = append(account, v.T("record.faces", "faces", strings.Trim(fmt.Sprint(dice.Faces), "[]")))
			}
		}
		screen.Lines = append(screen.Lines, v.T("record.attached"))
	}
	name := fmt.Sprint("game-", g.ID)
	screen.Files = []discord.File{
		attachment(name+".json", "application/json", data),
		attachment(name+".txt", "text/plain; charset=utf-8", []byte(text.Bare(strings.Join(account, "\n"))+"\n")),
	}
	return screen, nil
}

// retell tells a log entry by entry: the secrets too, in hindsight.
func retell(features dealer.Features, v dealer.GameView, log []table.Entry) []string {
	var account []string
	undone := table.TakenBack(log)
	for _, entry := range log {
		reseat(&v, entry)
		lead := strconv.Itoa(int(entry.Seq)) + ". "
		for _, event := range entry.Events {
			if event.Audience != table.Everyone && !v.Hindsight {
				continue
			}
			for _, line := range features.Tell(v, event.Fact) {
				if event.Audience != table.Everyone {
					line = v.T("record.secret", "line", line)
				}
				if undone[entry.Seq] {
					line = v.T("record.undone", "line", line)
				}
				account, lead = append(account, lead+line), strings.Repeat(" ", len(lead))
			}
		}
	}
	return account
}

func tally(v dealer.GameView, t table.Tally) string {
	low, high := t.Usual()
	return v.T(kit.Either(t.Dice() < enoughDice, "record.tally", "record.tally-range"), "side", v.SideName(t.Side), "dice", t.Dice(),
		"sides", len(t.Faces), "mean", v.Decimal(t.Mean()), "expected", v.Decimal(t.Expected()), "low", v.Decimal(low), "high", v.Decimal(high))
}

func attachment(name, kind string, data []byte) discord.File {
	if len(data) <= largestFile {
		return discord.File{Name: name, ContentType: kind, Data: data}
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer takes all
	_ = w.Close()
	return discord.File{Name: name + ".gz", ContentType: "application/gzip", Data: packed.Bytes()}
}
