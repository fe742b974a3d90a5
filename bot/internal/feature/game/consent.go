package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

const (
	verbAgree   dealer.Verb[agreeArgs]     = "agree"
	verbDecline dealer.Verb[table.Decline] = "decline"
)

type agreeArgs struct {
	Proposal table.PromptID
	Always   bool `call:"omitempty"`
}

func agree(_ *dealer.PlayerRequest, a agreeArgs) (table.Action, error) {
	return table.Agree{Proposal: a.Proposal, Always: a.Always}, nil
}

func consentButtons(v dealer.GameView, c dealer.Control) []discord.Button {
	id := v.Proposal.ID
	buttons := []discord.Button{
		c.Styled(discord.Success, v.T("button.agree"), verbAgree.With(agreeArgs{id, false})),
		c.Button(v.T("button.decline"), verbDecline.With(table.Decline{Proposal: id})),
	}
	if v.Proposal.Standing {
		buttons = append(buttons, c.Button(v.T("button.always"), verbAgree.With(agreeArgs{id, true})))
	}
	return buttons
}

func ownConsentButtons(v dealer.GameView, side table.Side) []discord.Button {
	if v.Proposal.By == side {
		return []discord.Button{v.For(side).Button(v.T("button.withdraw"), verbDecline.With(table.Decline{Proposal: v.Proposal.ID}))}
	}
	return consentButtons(v, v.For(side))
}
