package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// verbStart takes the side whose turn it is.
const verbStart dealer.Verb = "start"

const turnMine, turnTheirs = "mine", "theirs"

func startCommand() dealer.Command {
	return dealer.Command{
		Name: "phase", Seated: true, Options: []dealer.Param{dealer.OneOf("turn", "turn", turnMine, turnTheirs)},
		Handler: dealer.Plays(func(s *dealer.Sitting) (table.Action, error) {
			switch s.Option("turn") {
			case turnMine:
				return psychic.StartPhase{Turn: new(s.Side)}, nil
			case turnTheirs:
				return psychic.StartPhase{Turn: new(s.Side.Other())}, nil
			}
			return psychic.StartPhase{}, nil
		}),
	}
}

func start(p player) (table.Action, error) {
	return psychic.StartPhase{Turn: new(table.Side(p.sitting.Arg(0)))}, nil
}

// startButtons has the expected turn first (F2).
func (b board) startButtons(c dealer.Control) []discord.Button {
	button := func(style discord.ButtonStyle, side table.Side) discord.Button {
		return c.Styled(style, b.T("button.start", "side", b.SideName(side)), verbStart.With(side))
	}
	next := b.view.NextTurn
	return []discord.Button{button(discord.Success, next), button(kit.Either(b.view.Phase == 0, discord.Success, discord.Secondary), next.Other())}
}
