package trader

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/trader"
	"warpdealer/store"
)

// maxRobots is how many a user may have in a channel: one list of suggestions.
const maxRobots = render.MaxOptions

// maxRobotsInAll is how many a user may have over all channels.
const maxRobotsInAll = 20 * maxRobots

// robot is one player's, in one channel.
type robot struct {
	Name         string `json:"name"`
	Intelligence int    `json:"intelligence"`
	// Turn is its player's current turn, which is 0 before the first.
	Turn int `json:"turn"`
	// Orders are for the turns after Turn, soonest first.
	Orders []notes.Envelope `json:"orders,omitempty"`
	// Left is its damage points, Weapons those built in, and OneIn its chance of a
	// malfunction each turn. Each is 0 if it was not given.
	Left    int `json:"left,omitempty"`
	Weapons int `json:"weapons,omitempty"`
	OneIn   int `json:"one_in,omitempty"`
	// Effects are from earlier turns. ThisTurn is apart, since more damage changes its effect.
	Effects  trader.Effects    `json:"effects,omitempty"`
	ThisTurn trader.TurnDamage `json:"this_turn,omitzero"`
}

func robots() store.Shelf[robot] { return store.UserShelf[robot]("robots") }

// lead is how many turns ahead its orders are written (X1).
func (b robot) lead() int {
	switch {
	case b.Intelligence <= 5:
		return 3
	case b.Intelligence <= 7:
		return 2
	}
	return 1
}

func (b robot) effects() trader.Effects { return b.Effects.With(b.ThisTurn.Effect()) }

// describe is its name, and all that is public about it.
func (b robot) describe(p text.Printer) string {
	parts := []string{p.T("advance.arc", "intelligence", b.Intelligence, "arc", p.Decimal(trader.Arc(b.Intelligence)))}
	if b.Left > 0 {
		parts = append(parts, p.T("advance.left", "count", b.Left))
	}
	for _, effect := range b.effects() {
		parts = append(parts, p.T("trader.state."+string(effect)))
	}
	return p.T("advance.item", "robot", text.User(b.Name), "details", strings.Join(parts, ", "))
}

// lacks lists the turns for which it must have an order, and has none.
func (b robot) lacks() []string {
	if !b.effects().Obeys() {
		return nil
	}
	var turns []string
	for i := len(b.Orders); i < b.lead(); i++ {
		turns = append(turns, strconv.Itoa(b.Turn+1+i))
	}
	return turns
}

// needs says what it lacks, if anything.
func (b robot) needs(p text.Printer) []string {
	turns := b.lacks()
	if len(turns) == 0 {
		return nil
	}
	return []string{p.T("advance.needs", "robot", text.User(b.Name), "count", len(turns), "turns", p.List(turns))}
}

// key makes names that differ only in case, accents or punctuation the same.
func (b robot) key() string { return text.Fold(b.Name) }

func (b robot) save(r *dealer.Request) error {
	return robots().Put(r.Tx, r.User.ID, notes.NameIn(r.Channel, b.key()), b)
}

func (b robot) remove(r *dealer.Request) error {
	return robots().Delete(r.Tx, r.User.ID, notes.NameIn(r.Channel, b.key()))
}

func ownRobots(r *dealer.Request) ([]robot, error) {
	return notes.KeptIn(r.Tx, robots(), r.User.ID, r.Channel)
}

func addRobot(r *dealer.Request, b robot) (render.Screen, error) {
	if err := r.CheckRights(false); err != nil {
		return render.Screen{}, err
	}
	own, err := ownRobots(r)
	switch {
	case err != nil:
		return render.Screen{}, err
	case b.key() == "":
		return render.Screen{}, r.Refuse("advance.bad-name")
	case slices.ContainsFunc(own, func(have robot) bool { return have.key() == b.key() }):
		return render.Screen{}, r.Refuse("advance.taken", "robot", text.User(b.Name))
	case len(own) >= maxRobots:
		return render.Screen{}, r.Refuse("advance.full", "max", maxRobots)
	case len(robots().Names(r.Tx, r.User.ID)) >= maxRobotsInAll:
		return render.Screen{}, r.Refuse("limit.robots", "max", maxRobotsInAll)
	case len(own) > 0:
		b.Turn = own[0].Turn
	}
	if err := b.save(r); err != nil {
		return render.Screen{}, err
	}
	return render.Say(append(b.needs(r.Printer), r.T("advance.how"))...), notes.Announce(r, r.Channel, func(p text.Printer) render.Screen {
		post := render.Say(p.T("advance.added", "name", text.User(r.User.Name), "robot", b.describe(p), "count", b.lead()))
		if b.OneIn > 0 {
			post.Lines = append(post.Lines, p.T("advance.unreliable", "sides", b.OneIn))
		}
		return post
	})
}

// removeRobot wants a whole name, since its orders go with it.
func removeRobot(r *dealer.Request, typed string) (render.Screen, error) {
	b, err := chosenRobot(r, typed)
	if err != nil {
		return render.Screen{}, err
	}
	if text.Fold(typed) != b.key() {
		return render.Screen{}, r.Refuse("advance.whole-name", "robot", text.User(b.Name))
	}
	if err := b.remove(r); err != nil {
		return render.Screen{}, err
	}
	return render.Screen{}, notes.Announce(r, r.Channel, func(p text.Printer) render.Screen {
		return render.Say(p.T("advance.removed", "name", text.User(r.User.Name), "robot", text.User(b.Name)))
	})
}

func listRobots(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	own, err := ownRobots(r)
	if len(own) == 0 {
		return render.Say(r.T("advance.none")), err
	}
	var lines []string
	for _, b := range own {
		lines = append(lines, b.describe(r.Printer))
		for _, e := range b.Orders {
			lines = append(lines, r.T("sealed.text", "text", text.User(e.Text)))
		}
		lines = append(lines, b.needs(r.Printer)...)
	}
	return render.Say(lines...), nil
}

func robotCandidates(r *dealer.Request) ([]pick.Candidate[robot], error) {
	own, err := ownRobots(r)
	return kit.Each(own, func(b robot) pick.Candidate[robot] {
		return pick.Candidate[robot]{Thing: b, Value: b.Name, Label: text.User(b.Name), Names: []string{b.Name}}
	}), err
}

func chosenRobot(r *dealer.Request, typed string) (robot, error) {
	all, err := robotCandidates(r)
	if err != nil {
		return robot{}, err
	}
	return pick.One(r, pick.Matching(all, typed), "advance.unknown", typed)
}

func suggestRobots(r *dealer.Request, typed string) []discord.Choice {
	all, err := robotCandidates(r)
	if err != nil {
		return nil
	}
	return pick.Choices(all, typed)
}
