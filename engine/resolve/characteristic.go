package resolve

import (
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Pass is what a card asks of a test's roll.
type Pass string

// The ways to pass.
const (
	Under     Pass = "under"
	AtOrUnder Pass = "at-or-under"
)

// CharacteristicTest is the Procedure for a test on some D6 (R4).
type CharacteristicTest struct {
	table.IsAction
	Characteristic int  `json:"characteristic"`
	Dice           int  `json:"dice"`
	Pass           Pass `json:"pass"`
}

// CharacteristicTested is how a test went.
type CharacteristicTested struct {
	table.IsFact
	Side           table.Side  `json:"side"`
	Characteristic int         `json:"characteristic"`
	Pass           Pass        `json:"pass"`
	Roll           dice.Result `json:"roll"`
	// LoneSix is a 6 on one D6, which fails whatever the characteristic.
	LoneSix bool `json:"lone_six,omitempty"`
	Passed  bool `json:"passed,omitempty"`
}

// Run rolls the test.
func (t CharacteristicTest) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(t.Characteristic, 0, MaxCharacteristic) || !within(t.Dice, 1, MaxTestDice) || t.Pass != Under && t.Pass != AtOrUnder {
		return nil, errOutOfRange
	}
	return t.roll(by, die), nil
}

func (t CharacteristicTest) roll(by table.Side, die table.Die) CharacteristicTested {
	f := CharacteristicTested{Side: by, Characteristic: t.Characteristic, Pass: t.Pass, Roll: d6(t.Dice).Roll(die.Of(by))}
	total := f.Roll.Total
	f.LoneSix = t.Dice == 1 && total == 6
	f.Passed = !f.LoneSix && (total < t.Characteristic || t.Pass == AtOrUnder && total == t.Characteristic)
	return f
}
