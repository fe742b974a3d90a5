package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const verbErase dealer.Verb[eraseArgs] = "erase"

type eraseArgs struct{ Confirmed bool }

func privacyCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "privacy", Handler: dealer.Reads(privacy)}
}

func privacy(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	me := r.Player().ID
	profile, err := r.Tx.Profile(me)
	if err != nil {
		return render.Screen{}, err
	}
	playing, err := r.Tx.StillPlaying(me)
	if err != nil {
		return render.Screen{}, err
	}
	var held []string
	if profile != (store.Profile{}) {
		held = append(held, r.T("privacy.profile"))
	}
	open, ended := r.Tx.GamesOf(me)
	held = append(append(held, heldGames(r, "privacy.open", open)...), heldGames(r, "privacy.ended", ended)...)
	shelved := r.Tx.Shelved(me)
	for _, kind := range slices.Sorted(maps.Keys(shelved)) {
		held = append(held, r.T("privacy.shelf."+kind, "count", shelved[kind]))
	}
	for _, f := range r.Features {
		if f.Holds != nil {
			held = append(held, f.Holds(r)...)
		}
	}
	person, err := inPosts(r)
	if err != nil {
		return render.Screen{}, err
	}
	if letters, err := outbox.LettersNaming(r.Tx, person); err != nil {
		return render.Screen{}, err
	} else if len(letters) > 0 {
		held = append(held, r.T("policy.posts", "count", len(letters)))
	}

	screen := render.Screen{Head: []string{r.T("privacy.intro")}, Lines: held, Foot: []string{r.T("privacy.host")}}
	switch {
	case len(held) == 0:
		screen.Lines, screen.Foot = []string{r.T("privacy.nothing")}, nil
	case playing:
		screen.Foot = append(screen.Foot, r.T("privacy.wait"))
	default:
		screen.Row(dealer.Control{}.Button(r.T("privacy.button"), verbErase.Call()))
	}
	if r.Privacy.KeepDays > 0 {
		screen.Foot = append(screen.Foot, r.Privacy.Retention(r.Printer))
	}
	screen.Foot = append(screen.Foot, r.Privacy.SmallPrint(r.Printer)...)
	return screen, nil
}

// inPosts is the user, under their name here and the one that each of their games has.
func inPosts(r *dealer.Request) (outbox.Person, error) {
	names, err := r.Tx.NamesOf(r.Player().ID)
	return outbox.Person{ID: r.Player().ID, Names: append(names, r.User.Name)}, err
}

// mayBeDeleted tells someone who looks for a finished game why it may not be there.
func mayBeDeleted(r *dealer.Request, command string) []string {
	if r.Privacy.KeepDays > 0 && (r.Tapped || command == "game record" || command == "game status") {
		return []string{r.Privacy.Retention(r.Printer)}
	}
	return nil
}

func heldGames(r *dealer.Request, id string, games []store.GameID) []string {
	if len(games) == 0 {
		return nil
	}
	numbers := "#" + strings.ReplaceAll(strings.Trim(fmt.Sprint(games), "[]"), " ", ", #")
	return []string{r.T("privacy.games", "games", r.T(id, "count", len(games)), "numbers", numbers)}
}

func eraseTap(i *dealer.Interaction, a eraseArgs) (render.Screen, error) {
	if a.Confirmed {
		return i.Write(erase)
	}
	return i.Read(confirmErase)
}

func confirmErase(r *dealer.Request) (render.Screen, error) {
	screen := render.Say(r.T("privacy.confirm"))
	// The harmless button takes the place of the one just tapped.
	screen.Row(dealer.Control{}.Button(r.T("button.back"), r.CallTo("privacy")),
		dealer.Control{}.Styled(discord.Danger, r.T("privacy.confirm-button"), verbErase.With(eraseArgs{true})))
	return screen, nil
}

func erase(r *dealer.Request) (render.Screen, error) {
	for _, f := range r.Features {
		if f.Erase == nil {
			continue
		}
		if err := f.Erase(r); err != nil {
			return render.Screen{}, err
		}
	}
	person, err := inPosts(r)
	if err != nil {
		return render.Screen{}, err
	}
	err = errors.Join(r.Tx.Erase(r.Player().ID, r.Time), outbox.Erase(r.Tx, person))
	if errors.Is(err, store.ErrStillPlaying) {
		err = r.Refuse("privacy.wait")
	}
	return render.Say(r.T("privacy.erased")), err
}

// dropOffers closes the offers of seats that name a user who is being erased.
func dropOffers(r *dealer.Request) error {
	me := r.Player().ID
	open, _ := r.Tx.GamesOf(me)
	games, err := r.Games(open)
	for _, g := range games {
		for _, o := range g.Table.View().Offers {
			// A game at its limit takes no more actions, and keeps the offer without the name.
			if err == nil && (o.To.ID == me || o.By.ID == me) && g.Table.View().Seq < table.MaxActions {
				err = r.Apply(g, table.Input{Side: o.Side, User: me, Action: table.DropOffer{Offer: o.ID}})
			}
		}
	}
	return err
}
