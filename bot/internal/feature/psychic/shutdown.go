package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbShutDown dealer.Verb[psychic.ShutDown] = "shut-down"
	verbLift     dealer.Verb[liftArgs]         = "lift"
)

// liftArgs counts in the psyker's shutdowns, since a trait's id might not fit a control's.
type liftArgs struct {
	Psyker psychic.PsykerID
	// Of is how many it had, so that a second tap does not lift the next.
	Shutdown, Of int
}

// shutdownOptions offers what some sides can lift, and then what they can set.
func (b public) shutdownOptions(sides ...table.Side) (options []discord.Option) {
	for _, p := range slices.Concat(b.view.Psykers[:]...) {
		for i, s := range p.Shutdowns {
			if slices.Contains(sides, p.Side) && p.State != psychic.Dead && b.view.Cast == nil {
				label := b.T("shutdown.lift", "trait", cardtext.TraitName(b.Printer, s.Name), "psyker", text.User(p.Name))
				options = append(options, dealer.Option(label, b.SideName(p.Side), verbLift.With(liftArgs{p.ID, i, len(p.Shutdowns)})))
			}
		}
	}
	for _, o := range b.view.Shutdowns {
		if slices.Contains(sides, o.Psyker.Side) || slices.Contains(sides, o.Trait.Bearer.Side) {
			label := b.T(kit.Either(o.Trait.Rule.OnOthers, "shutdown.hit", "shutdown.set"), "trait", cardtext.TraitName(b.Printer, o.Trait.Name), "psyker", text.User(o.Psyker.Name))
			whose := kit.Either(o.Trait.Rule.OnOthers, b.T("shutdown.from", "psyker", text.User(o.Trait.Bearer.Name)), b.SideName(o.Psyker.Side))
			options = append(options, dealer.Option(label, whose, verbShutDown.With(psychic.ShutDown{Rule: o.Trait.ID, Psyker: o.Psyker.ID})))
		}
	}
	return options
}

func shutDown(p player, a psychic.ShutDown) (table.Action, error) {
	_, err := p.tapped(a.Psyker)
	return a, err
}

func liftShutdown(p player, a liftArgs) (table.Action, error) {
	psyker, err := p.tapped(a.Psyker)
	if err != nil || a.Of != len(psyker.Shutdowns) || a.Shutdown < 0 || a.Shutdown >= a.Of {
		return nil, table.ErrStale
	}
	return psychic.LiftShutdown{Psyker: a.Psyker, Trait: psyker.Shutdowns[a.Shutdown].Trait}, nil
}

// withShutdowns adds to the marks of a psyker's condition.
func (v wording) withShutdowns(marks []string, p psychic.PsykerView) []string {
	if len(p.Shutdowns) == 0 || p.State == psychic.Dead {
		return marks
	}
	names := kit.Each(p.Shutdowns, func(s psychic.Shutdown) string { return cardtext.TraitName(v.Printer, s.Name) })
	return append(kit.Only(marks, func(mark string) bool { return mark != v.state(psychic.Able) }), v.T("shutdown.mark", "traits", v.List(names)))
}

func (v wording) tellShutdown(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.ShutdownAsked:
		return v.say("shutdown.asked", "side", v.SideName(f.Trait.Bearer.Side), "trait", cardtext.TraitName(v.Printer, f.Trait.Name), "psyker", v.psyker(f.Psyker))
	case psychic.ShutdownSet:
		until := f.Trait.Rule.Until
		if until != armies.EndOfTurn && until != armies.OwnNextTurn {
			until = "lifted"
		}
		lines := v.say("shutdown.until."+string(until), "trait", cardtext.TraitName(v.Printer, f.Trait.Name), "psyker", text.User(f.Psyker.Name), "side", v.SideName(f.Psyker.Side))
		if said := cardtext.RuleText(v.Printer, f.Trait.Rule); said != "" {
			lines = append(lines, "-# "+said+".")
		}
		return lines
	case psychic.ShutdownLifted:
		return v.say("shutdown.lifted", "trait", cardtext.TraitName(v.Printer, f.Name), "psyker", text.User(f.Psyker.Name))
	}
	return nil
}
