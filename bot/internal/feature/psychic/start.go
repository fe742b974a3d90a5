package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// verbStart names the side whose turn it is.
const verbStart dealer.Verb[table.Side] = "start"

type turn string

const turnMine, turnTheirs turn = "mine", "theirs"

func startCommand() dealer.Route {
	return dealer.Command[turn]{
		Name: "phase", Options: func(t *turn) []dealer.Param {
			return []dealer.Param{dealer.OneOf("turn", "turn", t, turnMine, turnTheirs), dealer.Side()}
		},
		Handler: dealer.Plays(func(p *dealer.PlayerRequest, t turn) (table.Action, error) {
			switch t {
			case turnMine:
				return psychic.StartPhase{Turn: new(p.Side)}, nil
			case turnTheirs:
				return psychic.StartPhase{Turn: new(p.Side.Other())}, nil
			}
			return psychic.StartPhase{}, nil
		}),
	}
}

func start(_ player, side table.Side) (table.Action, error) {
	return psychic.StartPhase{Turn: &side}, nil
}

// startButtons has the expected turn first (F2).
func (b public) startButtons(c dealer.Control) []discord.Button {
	button := func(style discord.ButtonStyle, side table.Side) discord.Button {
		return c.Styled(style, b.T("button.start", "side", b.SideName(side)), verbStart.With(side))
	}
	next := b.view.NextTurn
	return []discord.Button{button(discord.Success, next), button(kit.Either(b.view.Phase == 0, discord.Success, discord.Secondary), next.Other())}
}
