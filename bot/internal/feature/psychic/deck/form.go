package deck

import (
	"fmt"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// cardForm is a form about a card, as it comes back.
type cardForm struct {
	Card cards.ID
	Form dealer.Form
}

// maxTitle is Discord's limit for a form's title.
const maxTitle = 45

func formTitle(p text.Printer, card cards.Card) string {
	return text.Clip(text.Plain(cardtext.Name(p, card.Name)), maxTitle)
}

// field is an optional field that holds a value already.
func field(p text.Printer, id, value string, longest int) discord.Field {
	return discord.Field{
		ID: id, Label: p.T("club.field." + id), Help: p.Find("club.help." + id), Placeholder: p.Find("club.example." + id),
		Value: value, MaxLength: longest,
	}
}

// costField offers each cost that a declaration can have (K2), and a range that was entered.
func costField(p text.Printer, cost cards.Cost) discord.Field {
	f := field(p, "cost", typedCost(cost), 0)
	for force := 1; force <= cards.MaxCost; force++ {
		f.Options = append(f.Options, discord.Option{Label: p.T("power.cost", "force", force), Value: strconv.Itoa(force)})
	}
	if cost.Min < cost.Max {
		f.Options = append(f.Options, discord.Option{Label: cardtext.Cost(p, cost), Value: typedCost(cost)})
	}
	return f
}

func durationField(p text.Printer, picked cards.Duration) discord.Field {
	f := field(p, "duration", string(picked), 0)
	for _, d := range cards.Durations() {
		f.Options = append(f.Options, discord.Option{Label: typedDuration(p, d), Value: string(d)})
	}
	return f
}

// typedCost is a cost as someone would type it, or "" if it is unknown.
func typedCost(c cards.Cost) string {
	if c.Min == c.Max {
		return typedNumber(c.Min)
	}
	return fmt.Sprintf("%d-%d", c.Min, c.Max)
}

func typedNumber(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func typedDuration(p text.Printer, d cards.Duration) string {
	if d == "" {
		return ""
	}
	return p.T("duration." + string(d))
}
