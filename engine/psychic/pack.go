package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/table"
)

// followsModels refuses a mastery for Psyker, which has one level for every Min models.
const followsModels Reason = "follows-models"

// MasteryFollowed says that a pack's mastery has followed its models (G18). PowerLost
// follows for each power that it can no longer hold.
type MasteryFollowed struct {
	table.IsFact
	// Psyker has the new mastery.
	Psyker PsykerRef `json:"psyker"`
	Was    Mastery   `json:"was"`
}

// modelsPerLevel is 0 for a bearer that is no pack.
func modelsPerLevel(traits []armies.Trait) int {
	for b := range (&psyker{Traits: traits}).rules(armies.Reminder) {
		if b.ModelsPerLevel > 0 {
			return b.ModelsPerLevel
		}
	}
	return 0
}

// following is the profile with the mastery that its models give it, if its traits make it a pack.
func (p Profile) following(traits []armies.Trait) Profile {
	if per := modelsPerLevel(traits); per > 0 {
		p.Mastery = Mastery(min(max(p.Models, 1)/per, MaxMastery))
	}
	return p
}

// checkPack refuses a new mastery that the pack's models would at once overrule.
func (a EditPsyker) checkPack(p *psyker) Refusal {
	if a.Mastery != p.Mastery && a.following(p.Traits) != a.Profile {
		return Refusal{Reason: followsModels, Psyker: p.PsykerRef, Min: modelsPerLevel(p.Traits)}
	}
	return Refusal{}
}

// reprofile is setProfile after the deal, when a pack's new mastery may cost it powers.
func (d dealer) reprofile(p *psyker, to Profile) {
	if modelsPerLevel(p.Traits) == 0 {
		d.setProfile(p, to)
		return
	}
	to.Mastery = p.Mastery
	d.setProfile(p, to)
	d.followModels(p)
	d.recheckMover()
}

// followModels is for any change to a psyker's models or traits.
func (d dealer) followModels(p *psyker) {
	was, now := p.Mastery, Profile{Mastery: p.Mastery, Models: p.Models}.following(p.Traits).Mastery
	if now == was || p.Models == 0 {
		return
	}
	allowed := p.powerCount()
	p.Mastery = now
	d.Tell(MasteryFollowed{Psyker: p.PsykerRef, Was: was})
	if d.Stage == StageSetup {
		p.resetSplit()
		return
	}
	p.Forfeits += max(min(allowed, len(slices.Collect(p.powers())))-p.powerCount(), 0)
	// The dealer may have yet to run the very power that would go (T5).
	if !d.castOpen() || d.Cast.Power.Psyker != p.ID {
		d.forfeit(p)
	}
}

// forfeit takes, at random, the powers that a pack's losses have cost it.
func (d dealer) forfeit(p *psyker) {
	for ; p.Forfeits > 0; p.Forfeits-- {
		if stakes := slices.Collect(p.powers()); len(stakes) > 0 {
			d.lose(stakes[d.Draw(forLoss, len(stakes))], noCard)
		}
	}
}

// recount follows a change to the number of a psyker's models.
func (d dealer) recount(p *psyker, lost bool) {
	if d.followModels(p); lost {
		d.remind(occasion{when: armies.ModelLost, loser: p})
	}
}
