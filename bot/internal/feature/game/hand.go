package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

// verbHand opens the panel privately.
const verbHand dealer.Verb[handArgs] = "hand"

type handArgs struct{ Page int }

func handCommand() dealer.Route {
	return dealer.Command[handArgs]{Name: "hand", Options: dealer.OnlySide[handArgs], Handler: dealer.Reads(dealer.ForPlayer(bringHand))}
}

// bringHand answers /hand. A DM that holds the panel gets it again, and no second copy.
func bringHand(p *dealer.PlayerRequest, _ handArgs) (render.Screen, error) {
	screen, err := p.Panel()
	ref := screen.Panel
	ref.InDM = ref.InDM && !p.View.Practice // whose DM may not show the side asked for
	ref.Resend = ref.InDM
	return screen, err
}

func showHand(p *dealer.PlayerRequest, a handArgs) (render.Screen, error) {
	return p.Page(max(a.Page, 0))
}

// HandButton is My hand, for a public post.
func HandButton(v dealer.GameView) discord.Button {
	return v.Anyone().Styled(discord.Primary, v.T("button.hand"), verbHand.Call())
}

// BackButton leads from a private menu back to a side's panel.
func BackButton(v dealer.GameView, side table.Side) discord.Button {
	return v.For(side).Button(v.T("button.back"), verbHand.Call())
}

// Submenu is a private screen with one question, and the way back to a side's panel.
func Submenu(v dealer.GameView, side table.Side, question string, menus ...render.Menu) render.Screen {
	screen := render.Screen{Lines: []string{question}, Menus: menus}
	screen.Row(BackButton(v, side))
	return screen
}
