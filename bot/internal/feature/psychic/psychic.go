// Package psychic is the psychic phase on Discord: its commands, its controls, and
// the words for all that engine/psychic reports.
package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/feature/psychic/reference"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Feature is the psychic phase, for the dealer.
func Feature() dealer.Feature {
	rules := psychic.Ruleset()
	return dealer.Feature{
		Rules: rules.Name,
		Presenter: dealer.Views[psychic.PublicView, psychic.SideView, deck.Known]{
			Rules: rules, PublicView: psychic.Public, SideView: psychic.Private, Known: deck.KnownTo,
			Public: func(v dealer.GameView, view psychic.PublicView, known deck.Known) dealer.Public {
				return public{wording{v}, view, known}
			},
			Private: func(v dealer.GameView, view psychic.PublicView, own psychic.SideView, known deck.Known) dealer.Private {
				return private{public{wording{v}, view, known}, own}
			},
		},
		Tell:    func(v dealer.GameView, f table.Fact) []string { return wording{v}.tell(f) },
		Explain: explain, LeagueSetup: setup(true), Welcome: welcome, Topics: reference.Topics(), After: guide,
		Routes: slices.Concat([]dealer.Route{
			game.NewCommand("game new", rules.Name, setup(false), guidedGame), rulesCommand(), fluxCommand(), serverCommand(),
			addCommand(), editCommand(), removeCommand(), stateCommand(),
			startCommand(), castCommand(), passCommand(),
		}, warpCommands(), powerCommands(), armyRoutes(), traitMenuRoutes(), ownTraitRoutes(), castingVerbs(), verbs(), reminderVerbs()),
	}
}

func verbs() []dealer.Route {
	return []dealer.Route{
		verbPsykerForm.Handle(reads(psykerForm)), verbPsyker.Handle(writes(addFromForm)),
		verbSplit.Handle(writes(setSplit)), verbPrimary.Handle(writes(setPrimary)), verbSwitch.Handle(writes(flipSwitch)),
		verbDraft.Handle(writes(addDraft)),
		verbDeck.Handle(writes(switchDeck)),
		verbFinish.Handle(plays(finish)), verbKeep.Handle(dealer.Play), verbExchange.Handle(plays(exchange)),
		verbStart.Handle(plays(start)), verbModels.Handle(plays(setModels)), verbState.Handle(plays(setState)), verbStates.Handle(reads(stateMenu)),
		verbCast.Handle(plays(cast)), verbCastMenu.Handle(reads(castMenu)),
		verbAim.Handle(reads(chooseTarget)), verbAimForm.Handle(reads(aimForm)), verbCastAt.Handle(plays(castAt)),
		verbSkipTargets.Handle(writes(skipTargets)), verbAllThrough.Handle(dealer.Play), verbNotes.Handle(reads(noteQuestion)),
		verbPass.Handle(dealer.Play), verbThrough.Handle(dealer.Play), verbAnswer.Handle(dealer.Play), verbBid.Handle(dealer.Play),
		verbNullify.Handle(dealer.Play), verbReflect.Handle(dealer.Play), verbDrop.Handle(dealer.Play),
		verbDrain.Handle(dealer.Play), verbDuel.Handle(dealer.Play), verbDuelMenu.Handle(reads(duelMenu)),
		verbMore.Handle(reads(moreMenu)), verbRedeclare.Handle(plays(redeclare)), verbRedeclareMenu.Handle(reads(redeclareMenu)),
		verbCard.Handle(reads(showCard)),
		verbGear.Handle(writes(setGear)), verbSpend.Handle(dealer.Play), verbFillFirst.Handle(dealer.Play),
		verbRunes.Handle(dealer.Play), verbStone.Handle(dealer.Play),
		verbDefend.Handle(dealer.Play), verbSave.Handle(dealer.Play), verbDrawExtra.Handle(dealer.Play), verbStoreDealt.Handle(dealer.Play),
		verbInRange.Handle(dealer.Play), verbToughness.Handle(reads(leadershipMenu)), verbScream.Handle(dealer.Play),
		verbDraw.Handle(plays(draw)), verbLook.Handle(dealer.Play), verbDiscard.Handle(plays(discard)), verbShow.Handle(plays(show)),
		verbEnd.Handle(plays(endPower)), verbStop.Handle(plays(stop)), verbAhead.Handle(dealer.Play),
		verbRollAsk.Handle(reads(askRoll)), verbRollWhich.Handle(reads(askWhichRoll)), verbRoll.Handle(plays(rollEffect)),
		verbTargetForm.Handle(reads(targetForm)), verbTarget.Handle(plays(setTarget)),
		verbReminderForm.Handle(reads(reminderForm)), verbReminder.Handle(plays(setReminder)),
	}
}

// public is what anyone at the table knows.
type public struct {
	wording
	view  psychic.PublicView
	known deck.Known
}

// private is what one side knows.
type private struct {
	public
	own psychic.SideView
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

func writes[A any](fn func(player, A) (render.Screen, error)) dealer.Handler[A] {
	return dealer.Writes(dealer.ForPlayer(dealer.Via(playerAt, fn)))
}

func reads[A any](fn func(player, A) (render.Screen, error)) dealer.Handler[A] {
	return dealer.Reads(dealer.ForPlayer(dealer.Via(playerAt, fn)))
}
