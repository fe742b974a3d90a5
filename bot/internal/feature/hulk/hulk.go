// Package hulk is Space Hulk on Discord: its commands, its controls, and the
// words for all that engine/hulk reports.
package hulk

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// Feature is Space Hulk, for the dealer.
func Feature() dealer.Feature {
	rules := hulk.Ruleset()
	return dealer.Feature{
		Rules: rules.Name, Explain: explain, LeagueSetup: newGame(true), Holds: holdsMissions, Erase: eraseAuthor,
		Presenter: dealer.Views[hulk.PublicView, hulk.SideView, dealer.None]{
			Rules: rules, PublicView: hulk.Public, SideView: hulk.Private,
			Public: func(v dealer.GameView, view hulk.PublicView, _ dealer.None) dealer.Public {
				return public{wording{v}, view}
			},
			Private: func(v dealer.GameView, view hulk.PublicView, own hulk.SideView, _ dealer.None) dealer.Private {
				return private{public{wording{v}, view}, own}
			},
		},
		Also: "also.hulk", Topics: dealer.Numbered("S", 30),
		After: keepSquads,
		Tell:  func(v dealer.GameView, f table.Fact) []string { return wording{v}.tell(f) },
		Routes: []dealer.Route{
			game.NewCommand("hulk new", rules.Name, newGame(false), nil), setupCommand(), turnCommand(), blipsCommand(), fightCommand(), counterCommand(), psiCommand(),

			verbMission.Handle(plays(changeMission)), verbTurn.Handle(dealer.Play), verbEndPart.Handle(dealer.Play), verbSpend.Handle(plays(spend)),
			verbTimer.Handle(dealer.Play), verbPause.Handle(dealer.Play),
			verbDraw.Handle(plays(draw)), verbConvert.Handle(plays(convert)), verbRemove.Handle(plays(removeBlip)),
			verbPower.Handle(plays(usePower)), verbStorm.Handle(reads(stormMenu)),
			verbFight.Handle(reads(fightMenu)), verbAttack.Handle(plays(attack)), verbChannel.Handle(dealer.Play), verbReroll.Handle(dealer.Play),
			verbAskSquads.Handle(reads(squadsMenu)), verbSquads.Handle(dealer.Play), verbLastSquads.Handle(plays(fieldLastSquads)),
			verbFightDoor.Handle(reads(doorMenu)), verbDoor.Handle(dealer.Play),
			shootCommand(), verbShoot.Handle(plays(shoot)), verbAim.Handle(reads(player.aimMenu)),
			verbReload.Handle(dealer.Play), verbSalvo.Handle(reads(salvoMenu)), verbCyclone.Handle(dealer.Play),
			verbAsk.Handle(reads(ask)), verbMore.Handle(reads(moreMenu)), verbFigure.Handle(plays(markFigure)), verbPsyker.Handle(plays(markPsyker)), verbCounter.Handle(plays(lowerCounter)),

			saveCommand(), listCommand(), deleteCommand(), verbMissions.Handle(reads(missionMenu)), verbChoose.Handle(plays(chooseMission)),
			verbPlanForm.Handle(reads(openPlanForm)), verbPlan.Handle(dealer.Writes(dealer.ForPlayer(dealer.Via(playerAt, enterPlan)))),
			verbTerrain.Handle(dealer.Play), verbTeleport.Handle(dealer.Play), verbVent.Handle(plays(attackFromVent)), verbKills.Handle(dealer.Play),
		},
	}
}

// wording says things that need no view.
type wording struct{ dealer.GameView }

// public is what anyone at the table knows.
type public struct {
	wording
	view hulk.PublicView
}

// private is what one side knows.
type private struct {
	public
	own hulk.SideView
}

// player is a request from a player, and what their side knows.
type player struct {
	private
	req *dealer.PlayerRequest
}

func playerAt(r *dealer.PlayerRequest) player { return player{r.Own().(private), r} }

func plays[A any](choose func(player, A) (table.Action, error)) dealer.Handler[A] {
	return dealer.Plays(dealer.Via(playerAt, choose))
}

func reads[A any](fn func(player, A) (render.Screen, error)) dealer.Handler[A] {
	return dealer.Reads(dealer.ForPlayer(dealer.Via(playerAt, fn)))
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[hulk.Refusal](err); ok {
		return p.T("hulk.refusal." + string(refusal))
	}
	return ""
}

func (v wording) say(id string, pairs ...any) []string { return []string{v.T(id, pairs...)} }
