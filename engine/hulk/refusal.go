package hulk

// Refusal is why the rules turned an action down. None depends on what the
// acting side cannot see.
type Refusal string

// The refusals.
const (
	errUnknownAction    Refusal = "unknown-action"
	errNotBegun         Refusal = "not-begun"
	errBegun            Refusal = "begun"
	errUnchanged        Refusal = "unchanged"
	errOutOfRange       Refusal = "out-of-range"
	errBadName          Refusal = "bad-name"
	errMarinesOnly      Refusal = "marines-only"
	errGenestealersOnly Refusal = "genestealers-only"
	errNoTurn           Refusal = "no-turn"
	errTurnUnderWay     Refusal = "turn-under-way"
	errNotYourPart      Refusal = "not-your-part"
	errOverspent        Refusal = "overspent"
	errTimer            Refusal = "timer"
	errNoBlip           Refusal = "no-blip"
	errBagEmpty         Refusal = "bag-empty"
	errNoReinforcements Refusal = "no-reinforcements"
	errStartingBlips    Refusal = "starting-blips"
	errFixed            Refusal = "fixed"
	errNoKillCount      Refusal = "no-kill-count"
	errNoVent           Refusal = "no-vent"
	errNoAmbush         Refusal = "no-ambush"
	errAmbushLimit      Refusal = "ambush-limit"
	errNotThatBlip      Refusal = "not-that-blip"
	errNoPsyker         Refusal = "no-psyker"
	ErrNoPsi            Refusal = "no-psi"
	errPowerUsed        Refusal = "power-used"
	errNothingSpent     Refusal = "nothing-spent"
	errNoFighter        Refusal = "no-fighter"
	errNoArms           Refusal = "no-arms"
	errCannotChannel    Refusal = "cannot-channel"
	ErrCannotBlast      Refusal = "cannot-blast"
	errCombatOpen       Refusal = "combat-open"
	errNotOffered       Refusal = "not-offered"
)

func (r Refusal) Error() string { return "hulk: " + string(r) }

func within(n, least, most int) error {
	if n < least || n > most {
		return errOutOfRange
	}
	return nil
}
