package hulk

// Refusal is why the rules turned an action down. None depends on what the
// acting side cannot see.
type Refusal string

// The refusals.
const (
	ErrUnknownAction    Refusal = "unknown-action"
	ErrNotBegun         Refusal = "not-begun"
	ErrBegun            Refusal = "begun"
	ErrUnchanged        Refusal = "unchanged"
	ErrOutOfRange       Refusal = "out-of-range"
	ErrBadName          Refusal = "bad-name"
	ErrMarinesOnly      Refusal = "marines-only"
	ErrGenestealersOnly Refusal = "genestealers-only"
	ErrNoTurn           Refusal = "no-turn"
	ErrTurnUnderWay     Refusal = "turn-under-way"
	ErrNotYourPart      Refusal = "not-your-part"
	ErrOverspent        Refusal = "overspent"
	ErrTimer            Refusal = "timer"
	ErrNoBlip           Refusal = "no-blip"
	ErrBagEmpty         Refusal = "bag-empty"
	ErrNoAmbush         Refusal = "no-ambush"
	ErrAmbushLimit      Refusal = "ambush-limit"
	ErrNotThatBlip      Refusal = "not-that-blip"
	ErrNoPsyker         Refusal = "no-psyker"
	ErrNoPsi            Refusal = "no-psi"
	ErrPowerUsed        Refusal = "power-used"
	ErrNothingSpent     Refusal = "nothing-spent"
	ErrNoFighter        Refusal = "no-fighter"
	ErrCannotChannel    Refusal = "cannot-channel"
	ErrCannotBlast      Refusal = "cannot-blast"
	ErrCombatOpen       Refusal = "combat-open"
	ErrNotOffered       Refusal = "not-offered"
)

func (r Refusal) Error() string { return "hulk: " + string(r) }

func within(n, least, most int) error {
	if n < least || n > most {
		return ErrOutOfRange
	}
	return nil
}
