package armies

import (
	"reflect"
	"strings"
	"testing"
)

func TestEveryBuiltInTraitPassesAndRoundTrips(t *testing.T) {
	t.Parallel()
	for _, trait := range Traits() {
		if err := trait.Check(); err != nil {
			t.Errorf("%s: %v", trait.ID, err)
		}
		for _, r := range trait.Rules {
			again, err := ReadRule(r.Mechanism, WriteRule(r))
			if again.Limit, again.Text = r.Limit, r.Text; err != nil || again != r {
				t.Errorf("%s: %q reads as %+v, %v", trait.ID, WriteRule(r), again, err)
			}
		}
	}
}

func TestARuleOutOfBoundsOrShapeIsRefused(t *testing.T) {
	t.Parallel()
	for m, cases := range map[Mechanism][]string{
		"teleport":    {""},
		Stores:        {"capacity=-2", "capacity=21", "start_draw=99", "roll=4+"},
		RerollNullify: {"rerolls=99", "rerolls=-1"},
		Ward:          {"", "roll=7+", "roll=4+;covers=all", "roll=4+;range=far", "roll=4+;range=3/6", "roll=4+;range=0"},
		ExtraCards:    {"cards=100D1000;when=on-demand", "cards=D6-4;when=on-demand", "cards=-1;when=on-demand", "cards=D3", "cards=1;when=answer"},
		Cost:          {"", "change=-7", "change=-1;minimum=-1"},
		Unstoppable:   {"wounds=3D6", "wounds=1-3", "wounds=D6-D6"},
		PowerCount:    {"set=-1", "change=99", "set=1;change=1", "change=1;set=1"},
		FixedPower:    {"force=7", "force=3-1", "force=1-3;strength=4/5", "range=6/12", "hits=61", "strength=D6", "save=**", "shots=99", "force=1-2;hits=1/"},
		CastingRisk:   {"", "fails_if=D6<9"},
		Shutdown:      {"until=@everyone"},
		Reminder:      {"", "when=on-demand", "when=answer;roll=11D6", "when=model-lost;models_per_level=-5"},
	} {
		for _, figures := range cases {
			r, err := ReadRule(m, figures)
			if r.Limit = OnceAGame; err == nil && r.Check() == nil {
				t.Errorf("%s takes %q", m, figures)
			}
		}
	}
}

// A record's trait never went through ReadRule.
func TestNoFieldOfARuleEscapesCheck(t *testing.T) {
	t.Parallel()
	var spoil func(v reflect.Value, name string, check func(field string))
	spoil = func(v reflect.Value, name string, check func(string)) {
		was := reflect.ValueOf(v.Interface())
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				spoil(value, name+"."+field.Name, check)
			}
		case reflect.Int:
			for _, n := range []int64{-1000, 1000} {
				v.SetInt(n)
				check(name)
			}
		case reflect.String:
			for _, s := range []string{"1\n", "4+;roll=2+\u202e", strings.Repeat("1", 201)} {
				v.SetString(s)
				check(name)
			}
		default:
		}
		v.Set(was)
	}
	for _, trait := range Traits() {
		check := func(field string) {
			if trait.Check() == nil {
				t.Errorf("%s passes with a bad %s", trait.Name.English, field)
			}
		}
		spoil(reflect.ValueOf(&trait).Elem(), "Trait", check)
		for i := range trait.Rules {
			spoil(reflect.ValueOf(&trait.Rules[i]).Elem(), "Rule", check)
		}
	}
}

func TestWhatCostsNothingMustRunOut(t *testing.T) {
	t.Parallel()
	for _, r := range []Rule{{Mechanism: ExtraCards, Dice: "1", When: OnDemand}, {Mechanism: FreeNullify, Needs: 4}} {
		for limit, passes := range map[Limit]bool{"": false, Always: false, UsedOnSuccess: false, UntilItFails: false, OnceAPhase: true, OnceAGame: true} {
			if r.Limit = limit; (r.Check() == nil) != passes {
				t.Errorf("%s, %q: %v", r.Mechanism, limit, r.Check())
			}
		}
	}
}
