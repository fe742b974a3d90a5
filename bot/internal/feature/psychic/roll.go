package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/reference"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	// verbRollAsk asks the next question about a roll, and verbRoll makes it.
	verbRollAsk   dealer.Verb[rollArgs]    = "roll-ask"
	verbRoll      dealer.Verb[rollArgs]    = "roll-it"
	verbRollWhich dealer.Verb[dealer.None] = "roll-which"
)

// rollArgs is the answers so far.
type rollArgs struct {
	Power psychic.PowerID
	// Afresh asks again for the figures that are remembered.
	Afresh bool `call:"omitempty"`
	// Number is which of the game's rolls this is to be, from 1, once a target is chosen.
	// It stops a second tap, but unlike a prompt's id lets play go on meanwhile.
	Number int        `call:"omitempty"`
	At     rollTarget `call:"omitempty"`
	// Hits to Equal stand for what the card lacks. Equal says that a test passes on an equal roll.
	Hits, Strength cards.Figure    `call:"omitempty"`
	Dice           int             `call:"omitempty"`
	Equal          bool            `call:"omitempty"`
	Figures        psychic.Figures `call:"omitempty"`
}

// rollTarget stands for a target, whose name might not fit a control's id.
type rollTarget struct {
	Psyker psychic.PsykerID
	// Known counts from 1 in the view's list, or is aimedAt.
	Known   int
	Vehicle bool
}

// aimedAt is the target that the cast named.
const aimedAt = -1

// roll is a power's roll, as far as it has been answered.
type roll struct {
	private
	open psychic.Rollable
	rollArgs
}

// rollButton is Roll it…, if there is something to roll and no cast to mistake it for.
func (b public) rollButton(c dealer.Control) []discord.Button {
	if len(b.view.Rollable) == 0 || b.view.Cast != nil {
		return nil
	}
	open := b.view.Rollable[0]
	label := b.T(kit.Either(open.Earlier, "roll-it.button-earlier", "roll-it.button"), "power", b.name(open.Power.Name))
	return []discord.Button{c.Button(label, verbRollAsk.With(rollArgs{Power: open.Power.ID}))}
}

func (h private) rollOf(a rollArgs) (roll, error) {
	i := slices.IndexFunc(h.view.Rollable, func(r psychic.Rollable) bool { return r.Power.ID == a.Power })
	switch {
	case i < 0:
		return roll{}, psychic.Refusal{Reason: psychic.NotRollable}
	case a.Number != 0 && a.Number != h.view.Rolls+1, a.At.Known > len(h.view.Known):
		return roll{}, table.ErrStale
	}
	return roll{h, h.view.Rollable[i], a}, nil
}

// effect is the card's, with the answers and then what is remembered.
func (r roll) effect() cards.Effect {
	given := cards.Effect{Hits: r.Hits, Strength: r.Strength}
	if r.Dice > 0 {
		given.Test = cards.Test{Dice: r.Dice, Pass: kit.Either(r.Equal, cards.AtOrUnder, cards.Under)}
	}
	open := r.open
	if open.Effect = open.With(given); r.Afresh {
		return open.Effect
	}
	return open.With(open.Given)
}

// named is the name of a target other than a psyker, if it has one.
func (r roll) named() string {
	if r.At.Known > 0 {
		return r.view.Known[r.At.Known-1].Name
	}
	return kit.Either(r.At.Known == aimedAt, r.open.Target, "")
}

func (r roll) targetLabel() string {
	if p, ok := r.find(r.At.Psyker); ok {
		return text.User(r.targetOf(p))
	}
	if name := r.named(); name != "" {
		return text.User(name)
	}
	return ""
}

func rollEffect(p player, a rollArgs) (table.Action, error) {
	r, err := p.rollOf(a)
	if err != nil || a.Number == 0 {
		return nil, cmp.Or[error](err, table.ErrStale)
	}
	return psychic.RollEffect{Power: a.Power, Given: r.effect(), Psyker: a.At.Psyker, Name: r.named(), Figures: a.Figures}, nil
}

func askRoll(p player, a rollArgs) (render.Screen, error) {
	r, err := p.rollOf(a)
	if err != nil {
		return render.Screen{}, err
	}
	c := p.For(p.own.Side)
	last := []discord.Button{game.BackButton(p.GameView, p.own.Side)}
	var q rollQuestion
	if a.Number == 0 {
		q, last = r.whom(), append(last, r.otherRolls(c)...)
	} else if q = r.next(); q.asked == "" {
		return render.Screen{}, table.ErrStale
	}
	s := fit(c, questionRows, kit.Each(q.groups, func(g rollAnswers) choices {
		return choices{p.T("roll-it.menu"), g.style, kit.Each(g.answers, rollAnswer.option)}
	})...)
	for _, row := range s.Buttons {
		for i := range row {
			row[i].Commits = !strings.HasSuffix(row[i].Label, opens)
		}
	}
	s.Lines = []string{r.heading(), q.asked}
	s.Row(last...)
	return s, nil
}

// heading names the power, its target so far, and the figures that the players gave for the card.
func (r roll) heading() string {
	target, e, card := r.targetLabel(), r.effect(), r.open.Effect
	line := r.T(kit.Either(target == "", "roll-it.heading", "roll-it.heading-at"), "power", r.power(r.open.Power), "target", target)
	var given []string
	if e.Hits != card.Hits {
		given = append(given, r.T("roll-it.given-hits", "hits", e.Hits))
	}
	if e.Strength != card.Strength {
		given = append(given, kit.Either(e.Strength == cards.Automatic, r.T("roll-it.automatic"), r.short(cards.Strength)+string(e.Strength)))
	}
	if e.Test != card.Test {
		given = append(given, r.testLabel(e.Test))
	}
	if len(given) > 0 {
		line += " " + r.T("roll-it.given", "figures", commas(given))
	}
	return line
}

// otherRolls leads from the first question to the other powers, and to giving figures anew.
func (r roll) otherRolls(c dealer.Control) (buttons []discord.Button) {
	remembers := len(r.view.Known) > 0 ||
		slices.ContainsFunc(slices.Concat(r.view.Psykers[:]...), func(p psychic.PsykerView) bool { return p.Figures != psychic.Figures{} })
	if remembers && !r.Afresh {
		buttons = append(buttons, c.Button(r.T("roll-it.afresh"), verbRollAsk.With(rollArgs{Power: r.Power, Afresh: true})))
	}
	if len(r.view.Rollable) > 1 {
		buttons = append(buttons, c.Button(r.T("roll-it.other-power"), verbRollWhich.Call()))
	}
	return buttons
}

func askWhichRoll(p player, _ dealer.None) (render.Screen, error) {
	if len(p.view.Rollable) == 0 {
		return render.Screen{}, psychic.Refusal{Reason: psychic.NotRollable}
	}
	s := fit(p.For(p.own.Side), questionRows, choices{menu: p.T("roll-it.menu"), options: kit.Each(p.view.Rollable, func(r psychic.Rollable) discord.Option {
		return dealer.Option(p.whose(r.Power)+opens, "", verbRollAsk.With(rollArgs{Power: r.Power.ID}))
	})})
	s.Lines = p.say("roll-it.ask.power")
	s.Row(game.BackButton(p.GameView, p.own.Side))
	return s, nil
}

func (v wording) tellRoll(fact table.Fact) []string {
	f, ok := fact.(psychic.PowerRolled)
	if !ok {
		return nil
	}
	id, target := "roll-it.told-at", text.User(f.Name)
	if f.Psyker.ID != 0 {
		target = v.psyker(f.Psyker)
	} else if f.Name == "" {
		id = "roll-it.told"
	}
	lines := reference.Arithmetic(v.Printer, f.Roll)
	lines[0] = v.T(id, "side", v.SideName(f.Roll.Side), "power", v.power(f.Power), "target", target) + " " + lines[0]
	return lines
}
