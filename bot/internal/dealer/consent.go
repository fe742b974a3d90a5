package dealer

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

// Both verbs take the proposal's id. Agree may also take 1, for always.
const (
	verbAgree   Verb = "agree"
	verbDecline Verb = "decline"
)

func agree(s *Sitting) (table.Action, error) {
	return table.Agree{Proposal: table.PromptID(s.Arg(0)), Always: s.Arg(1) == 1}, nil
}

func decline(s *Sitting) (table.Action, error) {
	return table.Decline{Proposal: table.PromptID(s.Arg(0))}, nil
}

func consentButtons(s Scene, c Control) []discord.Button {
	id := s.Proposal.ID
	buttons := []discord.Button{
		c.Styled(discord.Success, s.T("button.agree"), verbAgree.With(id)),
		c.Button(s.T("button.decline"), verbDecline.With(id)),
	}
	if s.Proposal.Standing {
		buttons = append(buttons, c.Button(s.T("button.always"), verbAgree.With(id, 1)))
	}
	return buttons
}

func ownConsentButtons(s Scene, side table.Side) []discord.Button {
	if s.Proposal.By == side {
		return []discord.Button{s.For(side).Button(s.T("button.withdraw"), verbDecline.With(s.Proposal.ID))}
	}
	return consentButtons(s, s.For(side))
}
