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
	title := []rune(text.Plain(cardtext.Name(p, card.Name)))
	return string(title[:min(len(title), maxTitle)])
}

// field is an optional field that holds a value already.
func field(p text.Printer, id, value string, longest int) discord.Field {
	return discord.Field{
		ID: id, Label: p.T("club.field." + id), Placeholder: p.Find("club.example." + id), Value: value, MaxLength: longest,
	}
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
