package dealer

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"warpdealer/bot/internal/render"
	"warpdealer/bot/internal/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

func rollCommand() Command {
	return Command{
		Name: "roll", Seated: true, Options: []Param{Text("dice", table.MaxText).Needed()},
		Handler: Handler{Look: rollLoose, Act: Plays(rollSealed).Act},
	}
}

func readDice(r *Request) (dice.Expr, error) {
	expr, err := dice.Parse(r.Option("dice"))
	if err == nil && len(expr.Groups) == 0 {
		err = dice.ErrNoDice
	}
	return expr, err
}

func rollSealed(s *Sitting) (table.Action, error) {
	expr, err := readDice(s.Request)
	return table.Roll{Dice: expr}, err
}

// rollLoose answers anyone who is not playing in this channel's game.
func rollLoose(r *Request) (render.Screen, error) {
	expr, err := readDice(r)
	if err != nil {
		return render.Screen{}, err
	}
	if r.AtTable() {
		return render.Screen{}, ErrAct
	}
	die, err := r.LooseDice()
	if err != nil {
		return render.Screen{}, err
	}
	r.Aloud()
	return render.Say(r.T("told.rolled", "side", text.User(r.User.Name), "roll", Arithmetic(r.Printer, expr.Roll(die))), r.T("roll.loose")), nil
}

// AtTable reports whether the user plays in this channel's game, past its deal,
// so that their dice come from its sealed stream.
func (r *Request) AtTable() bool {
	if r.InDM() {
		return false
	}
	s, err := r.sitAnywhere()
	return err == nil && s.Scene.Stage == table.Playing
}

// LooseDice returns dice that belong to no game.
func (r *Request) LooseDice() (func(sides int) int, error) {
	seed, err := r.newSecret()
	source := rand.New(rand.NewChaCha8(seed))
	return func(sides int) int { return 1 + source.IntN(sides) }, err
}

// Arithmetic shows a roll, as "2D6+1: 4 + 5 + 1 = 10".
func Arithmetic(p text.Printer, r dice.Result) string {
	var terms []string
	add := func(n int, minus bool) { terms = append(terms, pick(minus, "−", "+"), strconv.Itoa(n)) }
	for i, faces := range r.Faces {
		for _, face := range faces {
			add(face, r.Expr.Groups[i].Minus)
		}
	}
	if bonus := r.Expr.Bonus; bonus != 0 {
		add(max(bonus, -bonus), bonus < 0)
	}
	if len(terms) <= 2 {
		return p.T("roll.one", "dice", r.Expr, "total", r.Total)
	}
	return p.T("roll.sum", "dice", r.Expr, "sum", strings.TrimPrefix(strings.Join(terms, " "), "+ "), "total", r.Total)
}
