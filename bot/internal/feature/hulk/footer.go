package hulk

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// Footer ends a public post, and during setup is the whole of it. Its controls are the
// same whatever the counter and the blips hold.
func (b public) Footer() render.Screen {
	var s render.Screen
	hand, fight := game.HandButton(b.GameView), b.fightButton(b.Anyone(), false)
	switch {
	case b.view.Stage == hulk.StageSetup:
		return b.setup()
	case b.view.Combat.Step != "":
		s.Foot, s.Buttons = b.say("hulk.next."+string(b.view.Combat.Step), "sides", b.SideName(b.view.Combat.Asked())), b.combatButtons()
		s.Row(hand)
		return s
	case b.view.Stage == hulk.StageBetween:
		s.Foot = b.say("hulk.next.between", "turn", b.view.Turn+1)
		s.Lines = b.progress()
		s.Row(append([]discord.Button{b.turnButton(b.EitherPrompt())}, b.drawButtons()...)...)
		s.Row(hand)
		return s
	}
	// Spend comes last, and End changes sides, so that a second tap lands on neither.
	s.Lines, s.Foot = append(b.timerLine(), b.progress()...), b.say("hulk.next."+string(b.view.Stage), "sides", b.Waiting(b.SideName))
	if b.view.Stage == hulk.StageMarines {
		timer := b.timerButtons(kit.Either(b.view.Timer.Seconds == 0, hulk.Genestealers, hulk.Marines))
		s.Row(slices.Concat([]discord.Button{fight}, timer, []discord.Button{b.spendButton()})...)
		s.Row(hand, b.endButton())
		return s
	}
	s.Row(slices.Concat([]discord.Button{fight}, b.drawButtons(), []discord.Button{b.spendButton()})...)
	s.Row(b.endButton(), hand)
	return s
}

func (v wording) sides() string {
	return v.T("hulk.sides", "marines", v.SideName(hulk.Marines), "genestealers", v.SideName(hulk.Genestealers))
}

// Picture is none: Space Hulk has no cards.
func (public) Picture(table.Fact) *render.Picture { return nil }

// Turn says how far the mission has come.
func (b public) Turn() string { return b.T("progress.turn", "turn", b.view.Turn) }

// Status is all that someone coming back needs.
func (b public) Status() []string {
	lines := []string{b.sides(), b.mission(b.view.Mission)}
	if len(b.view.Squads) > 0 {
		lines = append(lines, b.squads(b.view.Squads))
	}
	if b.view.Stage == hulk.StageSetup {
		return slices.Concat(lines, b.stock(hulk.Marines), b.stock(hulk.Genestealers))
	}
	lines = append(lines, b.forces(hulk.Marines, b.view.Forces), b.forces(hulk.Genestealers, b.view.Forces))
	lines = append(lines, b.stock(hulk.Marines)...)
	lines = append(append(lines, b.stock(hulk.Genestealers)...), b.blipLine())
	if b.view.Stage != hulk.StageBetween {
		lines = append(lines, b.T("hulk.standing", "turn", b.view.Turn, "spent", b.view.Points.Spent))
	}
	lines = append(lines, b.progress()...)
	if b.view.Barrier {
		lines = append(lines, b.T("hulk.barrier-up"))
	}
	return lines
}

func (v wording) forces(side table.Side, f hulk.Forces) string {
	if side == hulk.Marines {
		return v.T("hulk.marines-have", "parts", v.List(v.leaders(f.Sergeants, f.Captains)))
	}
	var parts []string
	for _, lord := range lords(&f) {
		if *lord.presence != "" {
			parts = append(parts, v.T("hulk.presence."+string(*lord.presence), "figure", v.T("hulk.figure."+lord.name)))
		}
	}
	return v.T(kit.Either(len(parts) == 0, "hulk.no-lords", "hulk.lords"), "parts", v.List(parts))
}

// stock lists a side's psi points and counters.
func (b public) stock(side table.Side) []string {
	var lines []string
	for _, p := range b.view.Psykers {
		if p.Figure.Side() == side {
			lines = append(lines, "- "+b.psi(p))
		}
	}
	for _, c := range b.view.Counters {
		if c.Side == side {
			lines = append(lines, "- "+b.T("hulk.counter", "name", text.User(c.Name), "value", c.Value))
		}
	}
	return lines
}

func (b public) blipLine() string {
	if len(b.view.Blips) == 0 {
		return b.T("hulk.no-blips")
	}
	return b.T("hulk.blips", "blips", b.blipNumbers(b.view.Blips))
}

func (v wording) blipNumbers(blips []hulk.Blip) string {
	return strings.Join(kit.Each(blips, func(b hulk.Blip) string {
		return kit.Either(b.Ambush, v.T("hulk.ambush-number", "number", b.Number), strconv.Itoa(b.Number))
	}), ", ")
}
