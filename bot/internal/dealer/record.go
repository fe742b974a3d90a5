package dealer

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strconv"
	"strings"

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

func recordCommand() Command {
	// A long game takes a moment to write out, so this acknowledges first.
	return Command{Name: "game record", Options: []Param{gameParam()}, Handler: Handler{Study: showRecord}}
}

func showRecord(r *Request) (render.Screen, error) {
	// In a DM with no game open, the last one played is meant.
	if open, ended := r.Tx.GamesOf(r.Player().ID); r.InDM() && r.Option(optionGame) == "" && len(open) == 0 && len(ended) > 0 {
		r.control.game = ended[len(ended)-1]
	}
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	s := r.scene(g, r.Printer)
	// A number could name a game in a channel that the reader cannot see.
	if g.Channel != r.Channel && s.NameOf(r.Player().ID) == "" && !r.Manages() {
		return render.Screen{}, r.Refuse("refusal.no-game")
	}
	record, err := r.record(r.Tx, g, s)
	record.Head = []string{"**" + s.Title() + "**"}
	return record, err
}

// record is a game's record and a readable account, as files, and once it is over
// the tally of its dice.
func (d *Dealer) record(tx *store.Tx, g *store.Game, s Scene) (render.Screen, error) {
	data, err := tx.Record(g)
	if err != nil {
		return render.Screen{}, err
	}
	log, err := tx.Log(g)
	if err != nil {
		return render.Screen{}, err
	}
	s.Hindsight = s.Stage == table.Over
	account := d.account(s, log)
	screen := render.Say(s.T("record.public"))
	if s.Hindsight {
		screen.Lines = nil
		for _, t := range table.Tallies(log) {
			account = append(account, tally(s, t))
			if len(t.Faces) == 6 {
				screen.Lines = append(screen.Lines, tally(s, t))
				account = append(account, s.T("record.faces", "faces", strings.Trim(fmt.Sprint(t.Faces), "[]")))
			}
		}
		screen.Lines = append(screen.Lines, s.T("record.attached"))
	}
	name := fmt.Sprint("game-", g.ID)
	screen.Files = []discord.File{
		attachment(name+".json", "application/json", data),
		attachment(name+".txt", "text/plain; charset=utf-8", []byte(text.Bare(strings.Join(account, "\n"))+"\n")),
	}
	return screen, nil
}

// account tells a log entry by entry: the secrets too, in hindsight.
func (d *Dealer) account(s Scene, log []table.Entry) []string {
	var account []string
	undone := table.TakenBack(log)
	for _, entry := range log {
		s.reseat(entry)
		lead := strconv.Itoa(int(entry.Seq)) + ". "
		for _, event := range entry.Events {
			if event.Audience != table.Everyone && !s.Hindsight {
				continue
			}
			for _, line := range d.tellFact(s, event.Fact) {
				if event.Audience != table.Everyone {
					line = s.T("record.secret", "line", line)
				}
				if undone[entry.Seq] {
					line = s.T("record.undone", "line", line)
				}
				account, lead = append(account, lead+line), strings.Repeat(" ", len(lead))
			}
		}
	}
	return account
}

func tally(s Scene, t table.Tally) string {
	low, high := t.Usual()
	return s.T(kit.Either(t.Dice() < enoughDice, "record.tally", "record.tally-range"), "side", s.SideName(t.Side), "dice", t.Dice(),
		"sides", len(t.Faces), "mean", s.Decimal(t.Mean()), "expected", s.Decimal(t.Expected()), "low", s.Decimal(low), "high", s.Decimal(high))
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
