package notes

import (
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// SealRoll keeps a roll as a note of the request's channel, and shows it to its roller
// alone. The post is the same whatever was rolled. tell words the roll in a language.
func SealRoll(r *dealer.Request, tell func(text.Printer) []string) (render.Screen, error) {
	public, err := ChannelPrinter(r, r.Channel)
	if err != nil {
		return render.Screen{}, err
	}
	lines := tell(public)
	n, err := newNote(r, text.Bare(strings.Join(lines, " / ")))
	if err != nil {
		return render.Screen{}, err
	}
	n.Roll = lines
	return render.Say(append(tell(r.Printer), n.tell(r.Printer, "sealed.roll.yours"))...), n.keep(r, "sealed.roll.made")
}
