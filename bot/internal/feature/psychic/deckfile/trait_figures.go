package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
)

// figures reads a cell such as "Roll: 4+, covers = target".
func (r *row) figures(m armies.Mechanism) armies.Rule {
	cell, all := plain(r.text(colFigures, maxHint)), m.Figures()
	if clears(cell) || cell == "-" {
		cell = ""
	}
	var keys, pairs []string
	for part := range strings.FieldsFuncSeq(cell, func(c rune) bool { return c == ';' || c == ',' }) {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		f, typed, ok := keyed(all, part)
		if !ok {
			if r.err == nil {
				r.err = &fault{
					cause: kit.Either(len(all) == 0, "deckfile.trait.no-figures", "deckfile.trait.key"), row: r.number, column: r.headings[colFigures],
					value: part, allowed: listed(kit.Each(all, func(f armies.Figure) string { return f.Key })),
				}
			}
			break
		}
		pair := f.Key + "=" + FigureValue(f, typed)
		if _, err := armies.ReadRule(m, pair); err != nil {
			r.refuseFigure("deckfile.trait.value", f, typed)
		} else if slices.Contains(keys, f.Key) {
			r.refuseFigure("deckfile.trait.twice", f, typed)
		}
		keys, pairs = append(keys, f.Key), append(pairs, pair)
	}
	rule, err := armies.ReadRule(m, strings.Join(pairs, ";"))
	if err != nil {
		r.refuse(colFigures, "deckfile.trait.clash")
	}
	return rule
}

func (r *row) refuseFigure(cause string, f armies.Figure, value string) {
	if r.err == nil {
		r.err = &fault{cause: cause, row: r.number, column: cmp.Or(r.headings[colFigures], string(colFigures)), value: value, figure: f}
	}
}

// keyed finds the longest key that a part starts with. A mechanism's only figure needs none.
func keyed(all []armies.Figure, part string) (f armies.Figure, value string, ok bool) {
	if key, value, found := strings.Cut(part, "="); found && !strings.ContainsAny(key, ":<") {
		i := slices.IndexFunc(all, func(f armies.Figure) bool { return means(key, f.Key) })
		if i < 0 {
			return f, "", false
		}
		return all[i], strings.TrimSpace(value), true
	}
	for end := len(part) - 1; end > 0; end-- {
		if part[end] != ' ' && part[end] != ':' {
			continue
		}
		for _, f := range all {
			if key := strings.TrimRight(part[:end], " :-+"); means(key, f.Key) {
				return f, strings.TrimLeft(part[len(key):], " :"), true
			}
		}
	}
	if len(all) == 1 {
		return all[0], part, true
	}
	return f, "", false
}

var (
	spanWord       = regexp.MustCompile(`^(?:de )?(\d) ?(?:to|à|a|\.\.|-) ?(\d)$`)
	plusLeadership = regexp.MustCompile(` ?\+ ?(ld|cd)$`)
)

// FigureValue spells a typed value as armies.ReadRule takes it, if it can be read at all.
func FigureValue(f armies.Figure, typed string) string {
	steps := kit.Either(f.Stepped, strings.Split(plain(typed), "/"), []string{plain(typed)})
	return strings.ReplaceAll(strings.Join(kit.Each(steps, func(step string) string {
		step = strings.TrimSpace(step)
		if i := slices.IndexFunc(f.Words, func(word string) bool { return means(step, word) }); i >= 0 {
			return f.Words[i]
		}
		switch f.Shape {
		case armies.Span:
			return spanWord.ReplaceAllString(step, "$1-$2")
		case armies.Inches:
			var inches int
			r := &row{cells: cells{colRange: step}}
			if r.distance(&inches); inches > 0 {
				return strconv.Itoa(inches)
			}
			return plusLeadership.ReplaceAllString(step, "+Ld")
		case armies.Roll:
			return strings.Replace(step, " +", "+", 1)
		default:
			return step
		}
	}), "/"), ";", ",")
}

// means reports whether what was typed is one of a trait's words, in English or French.
func means(typed, word string) bool {
	// Folding would take D6<4 and D6>4 for the same.
	if strings.ContainsAny(word, "<>") {
		return strings.NewReplacer(" ", "", "≤", "<=", "maîtrise", "mastery", "maitrise", "mastery").Replace(typed) == strings.ToLower(word)
	}
	folded := fold(typed)
	return folded == fold(word) || slices.Contains(strings.Fields(otherSpellings()[word]), folded)
}

// otherSpellings has the folded words that also stand for a mechanism, a key or a value.
var otherSpellings = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"psyker": "psykers", "model": "any anyone figurine", "army": "side armee camp",

		"stores": "store storage stocke stockage", "reroll-nullify": "reroll relance relancedannulation",
		"free-nullify": "annulationgratuite", "ward": "protection", "save": "sauvegarde svg",
		"extra-cards": "cartesenplus cartessupplementaires", "goes-first": "joueenpremier", "cost": "cout",
		"unstoppable": "imparable", "power-count": "nombredepouvoirs", "fixed-power": "pouvoirfixe", "immune": "immunity immunite",
		"casting-risk": "risque", "shutdown": "blocage", "reminder": "rappel",

		"always": "none nolimit toujours aucune", "once-a-phase": "onceperphase 1phase unefoisparphase 1foisparphase",
		"once-a-game": "oncepergame onceperbattle 1game unefoisparpartie 1foisparpartie", "used-up-on-success": "perduapresunsucces",
		"until-it-fails": "jusqualechec",

		"capacity": "capacite", "start_draw": "tiragededepart", "fill": "remplissage", "spender": "utilisateur", "rerolls": "reroll relance relances",
		"roll": "jet", "range": "portee", "destroy_on": "detruitsur", "covers": "couvre", "cards": "cartes", "when": "quand",
		"change": "modificateur", "minimum": "min", "wounds": "blessures", "set": "total", "force": "cost cout", "shots": "tirs",
		"nullify": "annulation", "hits": "touches", "strength": "s f", "damage": "degats", "to": "contre", "while": "tantque",
		"fails_if": "echouesi", "wound": "blessure", "exempt": "sauf", "ultimate_force": "forceultime", "who": "qui", "until": "jusqua",
		"ends_powers": "findespouvoirs", "empties_stores": "videlesreserves", "models_per_level": "figurinesparniveau",
		"reads": "counts compte", "given": "givenroll jetdonne", "at_least": "aumoins", "at_most": "auplus", "per_psyker": "parpsyker",
		"per_force": "parforce", "marked": "marque", "ultimate_points": "ultimateforcepoints pointsdeforceultime",

		"auto": "automatic automatique", "unlimited": "illimite illimitee", "when-dealt": "aladistribution", "bearer": "porteur",
		"target": "cible", "area": "zone", "target-or-area": "either cibleouzone", "mastery": "maitrise", "normal": "normale",
		"as-ultimate-force": "commeforceultime", "target-only": "cibleseule", "powers": "pouvoirs", "cloaked": "cache",
		"none": "aucun aucune", "daemons": "demons", "wound-only": "blessureseule", "psykers-hit": "psykerstouches", "ask": "demander",
		"yes": yesWords, "no": noWords,
		"on-demand": "alademande", "phase-start": "debutdephase", "after-deal": "afterthedeal apresladistribution", "answer": "reponse",
		"power-works": "apowerworks pouvoirreussi", "daemonic-attack": "attaquedemoniaque", "energy-drain": "draindenergie",
		"model-lost": "amodelislost figurineperdue", "phase-end": "findephase",
		"end-of-turn": "findutour", "own-next-turn": "sonprochaintour", "uncloaked": "decouvert", "field-ends": "finduchamp",
		"leadership-test-passed": "testdecdreussi", "models": "figurines", "scatter": "deviation", "over-strength": "audessusdelaforce", "contest": "opposition",
	}
})
