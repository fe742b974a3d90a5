package game

import (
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

// Record is for the closing post.
func (Layout) Record(t *dealer.Transaction, g *store.Game) (render.Screen, error) {
	return record(t, g, t.PublicView(g))
}

// record is a game's record and a readable account, as files, and once it is over
// the tally of its dice. It holds one entry at a time, and the files only gzipped.
func record(t *dealer.Transaction, g *store.Game, v dealer.GameView) (render.Screen, error) {
	data, account := newPacked(), newPacked()
	if err := t.Tx.WriteRecord(data, g); err != nil {
		return render.Screen{}, err
	}
	v.Hindsight = v.Stage == table.Over
	write := func(lines ...string) {
		for _, line := range lines {
			fmt.Fprintln(account, text.Bare(line))
		}
	}
	var tallies []table.Tally
	then := v
	err := t.Tx.Entries(g)(func(e table.Entry, undone bool) error {
		write(retell(t.Features, &then, e, undone)...)
		tallies = table.AddTallies(tallies, e)
		return nil
	})
	screen := render.Say(v.T("record.public"))
	if v.Hindsight {
		screen.Lines = nil
		for _, dice := range tallies {
			write(tally(v, dice))
			if len(dice.Faces) == 6 {
				screen.Lines = append(screen.Lines, tally(v, dice))
				write(v.T("record.faces", "faces", strings.Trim(fmt.Sprint(dice.Faces), "[]")))
			}
		}
		screen.Lines = append(screen.Lines, v.T("record.attached"), v.T("record.digest", "digest", table.ReadDigest(data.open())))
	}
	name := fmt.Sprint("game-", g.ID)
	screen.Files = []discord.File{data.file(name+".json", "application/json"), account.file(name+".txt", "text/plain; charset=utf-8")}
	return screen, err
}

// retell tells a log's next entry: the secrets too, in hindsight. It keeps the view's
// players in step.
func retell(features dealer.Features, v *dealer.GameView, entry table.Entry, undone bool) (lines []string) {
	reseat(v, entry)
	lead := strconv.Itoa(int(entry.Seq)) + ". "
	for _, event := range entry.Events {
		if event.Audience != table.Everyone && !v.Hindsight {
			continue
		}
		for _, line := range features.Tell(*v, event.Fact) {
			if event.Audience != table.Everyone {
				line = v.T("record.secret", "line", line)
			}
			if undone {
				line = v.T("record.undone", "line", line)
			}
			lines, lead = append(lines, lead+line), strings.Repeat(" ", len(lead))
		}
	}
	return lines
}

func tally(v dealer.GameView, t table.Tally) string {
	low, high := t.Usual()
	return v.T(kit.Either(t.Dice() < enoughDice, "record.tally", "record.tally-range"), "side", v.SideName(t.Side), "dice", t.Dice(),
		"sides", len(t.Faces), "mean", v.Decimal(t.Mean()), "expected", v.Decimal(t.Expected()), "low", v.Decimal(low), "high", v.Decimal(high))
}
