package dealer

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

// verbHand opens the panel privately, at the page that it is given, if any.
const verbHand Verb = "hand"

func handCommand() Command { return Command{Name: "hand", Seated: true, Handler: Shows(showHand)} }

func showHand(s *Sitting) (render.Screen, error) { return s.page(max(s.Arg(0), 0), nil) }

// HandButton is My hand, for a public post.
func (s Scene) HandButton() discord.Button {
	return s.Anyone().Styled(discord.Primary, s.T("button.hand"), verbHand.With())
}

// BackButton leads from a private menu back to a side's panel.
func (s Scene) BackButton(side table.Side) discord.Button {
	return s.For(side).Button(s.T("button.back"), verbHand.With())
}

// Submenu is a private screen with one question, and the way back to a side's panel.
func Submenu(s Scene, side table.Side, question string, menus ...render.Menu) render.Screen {
	screen := render.Screen{Lines: []string{question}, Menus: menus}
	screen.Row(s.BackButton(side))
	return screen
}
