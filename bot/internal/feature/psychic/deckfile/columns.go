package deckfile

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"warpdealer/bot/internal/ui/text"
)

// column is a heading of the clean form.
type column string

const (
	colKind       column = "kind"
	colID         column = "id"
	colDiscipline column = "discipline"
	colName       column = "name"
	colFrench     column = "name_fr"
	colNameOK     column = "name_confirmed"
	colForce      column = "force"
	colRange      column = "range"
	colDuration   column = "duration"
	colDurationOK column = "duration_confirmed"
	colOnly       column = "only"
	colOutlives   column = "outlives_caster"
	colMoves      column = "moves"
	colHint       column = "hint"
	colSecondary  column = "secondary"
	colGod        column = "god"
	colResists    column = "resists_daemons"
	colTarget     column = "target"
	colHits       column = "hits"
	colStrength   column = "strength"
	colDamage     column = "damage"
	colSave       column = "save"
	colTest       column = "test"
	colSpecial    column = "effect"
	colHintFrench column = "hint_fr"
	colBearer     column = "bearer"
	colMechanism  column = "mechanism"
	colFigures    column = "figures"
	colLimit      column = "limit"
	// colNotes is the club's own, and is never read.
	colNotes column = "notes"
)

func columns() []column {
	return []column{
		colKind, colID, colDiscipline, colName, colFrench, colNameOK, colForce, colRange, colDuration,
		colDurationOK, colOnly, colOutlives, colMoves, colHint, colSecondary, colGod, colResists, colTarget,
		colHits, colStrength, colDamage, colSave, colTest, colSpecial, colHintFrench, colBearer, colMechanism, colFigures, colLimit,
	}
}

func isFigure(c column) bool {
	return c == colHits || c == colStrength || c == colDamage || c == colSave
}

// canBeUnknown reports whether a card with a blank in the column has a value that we lack.
func canBeUnknown(c column) bool {
	return c == colForce || c == colRange || c == colDuration || c == colTarget || isFigure(c)
}

// spelling is a value and the folded words that people write for it.
type spelling[T any] struct {
	value T
	words string
}

// fold is text.Fold that also takes full-width letters for the usual ones.
func fold(cell string) string { return text.Fold(width.Fold.String(cell)) }

func lookUp[T any](cell string, spellings []spelling[T]) (value T, ok bool) {
	folded := fold(cell)
	for _, s := range spellings {
		if folded != "" && strings.Contains(s.words, folded) && slices.Contains(strings.Fields(s.words), folded) {
			return s.value, true
		}
	}
	return value, false
}

func columnOf(heading string) (column, bool) {
	return lookUp(heading, []spelling[column]{
		{colKind, "kind genre sorte"},
		{colID, "id cardid identifiant"},
		{colDiscipline, "discipline deck primary paquet principale disciplineprincipale"},
		{colName, "name card cardname power nameen englishname english trait nom carte pouvoir nomdelacarte nomanglais nomen"},
		{colFrench, "namefr frenchname french nomfr nomfrancais francais"},
		{colNameOK, "nameconfirmed nomconfirme"},
		{colForce, "force cost forcecost forcecards cout coutenforce cartesdeforce"},
		{colRange, "range rangein rangeinches rangecm portee porteepouces porteeenpouces porteecm porteeencm"},
		{colDuration, "duration lasts duree"},
		{colDurationOK, "durationconfirmed dureeconfirmee"},
		{colOnly, "only onlyfor seulement reserve reservea uniquement"},
		{colOutlives, "outlivescaster survitaulanceur"},
		{colMoves, "moves mobile sedeplace"},
		{colHint, "hint text clubtext effect description texte effet rappel indice aide"},
		{colSecondary, "secondary secondaire secondaires"},
		{colGod, "god dieu"},
		{colResists, "resistsdaemons resisteauxdemons"},
		{colTarget, "target cible"},
		{colHits, "hits hit numberofhits touches touche nombredetouches"},
		{colStrength, "strength str s f forcedelatouche forcedestouches forcetouche"},
		{colDamage, "damage dmg dam wounds degats dommages blessures"},
		{colSave, "save savemod savemodifier armoursave armorsave sv sauvegarde svg modsvg modificateurdesauvegarde"},
		{colTest, "test characteristictest testdecaracteristique"},
		{colSpecial, "special specialeffect effetspecial"},
		{colHintFrench, "hintfr textfr frenchtext textefr textefrancais"},
		{colBearer, "bearer porteur"},
		{colMechanism, "mechanism mecanisme"},
		{colFigures, "figures values chiffres valeurs"},
		{colLimit, "limit limite"},
		{colNotes, "notes note comment comments source page remark remarks remarque remarques commentaire commentaires"},
	})
}
