package deck

import (
	"errors"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// previewRoom is how many bytes of changes a reply lists: about two messages.
const previewRoom = 3000

// managed lets only a manager through, and gives fn the server's deck. Controls
// need it as commands do, since the right may have been lost in between.
func managed[A any](fn func(*dealer.Request, deck, A) (render.Screen, error)) func(*dealer.Request, A) (render.Screen, error) {
	return func(r *dealer.Request, args A) (render.Screen, error) {
		d, err := managedDeck(r)
		if err != nil {
			return render.Screen{}, err
		}
		return fn(r, d, args)
	}
}

func managedDeck(r *dealer.Request) (deck, error) {
	if !r.Manages() {
		return deck{}, r.Refuse("club.not-manager")
	}
	return decks().GetOrZero(r.Tx, r.Guild, deckName)
}

// listChanges puts the first changes under a heading, and all of them in a file
// if there are more.
func listChanges(p text.Printer, heading string, changes []string) render.Screen {
	screen, room := render.Say(heading), previewRoom
	for i, line := range changes {
		if room -= len(line); room < 0 {
			screen.Lines = append(screen.Lines, p.T("club.deck.more", "count", len(changes)-i))
			all := text.Bare(strings.Join(changes, "\n") + "\n")
			screen.Files = []discord.File{{Name: "changes.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(all)}}
			break
		}
		screen.Lines = append(screen.Lines, line)
	}
	return screen
}

// change gives the server other traits and cards: the built-in ones if to is nil.
func change(r *dealer.Request, was deck, to *cards.Set, traits []armies.Trait) (render.Screen, error) {
	now := newDeck(to, traits, was.Revision+1)
	if err := decks().Put(r.Tx, r.Guild, deckName, now); err != nil {
		return render.Screen{}, err
	}
	updated, err := updateGames(r, now.set())
	screen := render.Screen{Head: []string{r.T("club.deck.changed")}, Foot: []string{r.T("club.deck.reach")}}
	if updated > 0 {
		screen.Foot = append(screen.Foot, r.T("club.deck.updated", "count", updated))
	}
	return screen, err
}

// updateGames hands the cards to the games in setup (K4), other than those of the
// starter deck, and counts those that took them.
func updateGames(r *dealer.Request, set *cards.Set) (updated int, err error) {
	for _, id := range r.Tx.OpenGames(r.Guild) {
		g, err := r.Tx.Game(id)
		if err != nil {
			return 0, err
		}
		if !isPsychic(g) || g.Table.View().Stage != table.SettingUp || psychic.Public(g.Table).Cards.Invented() {
			continue
		}
		switch err := r.Apply(g, table.Input{Action: psychic.UseCards{Cards: set}}); {
		case err == nil:
			updated++
		case !refused(err):
			return 0, err
		}
	}
	return updated, nil
}

func refused(err error) bool {
	_, byRules := errors.AsType[psychic.Refusal](err)
	_, byTable := errors.AsType[table.Refusal](err)
	return byRules || byTable
}

const (
	verbReset dealer.Verb[resetArgs]   = "deck-reset"
	verbKeep  dealer.Verb[dealer.None] = "deck-keep"
)

// resetArgs has the revision that was shown.
type resetArgs struct{ Revision int }

func resetCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "deck reset", ServerOnly: true, Handler: dealer.Reads(managed(confirmReset))}
}

func confirmReset(r *dealer.Request, d deck, _ dealer.None) (render.Screen, error) {
	changes := append(deckfile.TraitChanges(r.Printer, d.Traits, nil), deckfile.Changes(r.Printer, d.set(), builtin())...)
	photos, err := r.Tx.Photos(r.Guild, "")
	if err != nil {
		return render.Screen{}, err
	} else if len(photos) > 0 {
		changes = slices.Insert(changes, 0, r.T("photos.reset"))
	}
	if len(changes) == 0 {
		return render.Screen{}, r.Refuse("club.deck.built-in")
	}
	screen := listChanges(r.Printer, r.T("club.deck.reset-ask"), changes)
	screen.Foot = []string{r.T("club.deck.reset-foot")}
	screen.Row(dealer.Control{}.Button(r.T("club.deck.cancel"), verbKeep.Call()),
		dealer.Control{}.Styled(discord.Danger, r.T("club.deck.reset"), verbReset.With(resetArgs{d.Revision})))
	return screen, nil
}

func reset(r *dealer.Request, d deck, a resetArgs) (render.Screen, error) {
	if a.Revision != d.Revision {
		return render.Screen{}, r.Refuse("club.deck.stale")
	}
	if err := dropPhotos(r.Tx, r.Guild); err != nil {
		return render.Screen{}, err
	}
	return change(r, d, nil, nil)
}

func cancelled(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	return render.Say(r.T("club.deck.cancelled")), nil
}
