package hulk

import (
	"strconv"
	"time"

	"warpdealer/engine/table"
)

// The Marines' time, in seconds (S3).
const (
	baseTime  = 120
	perLeader = 30
	forNovice = 60
	// LastCall is how long before the end the dealer warns.
	LastCall = 30
)

// Timer is the clock on the Marines' part. It has no Seconds until it is started.
type Timer struct {
	Seconds int  `json:"seconds,omitempty"`
	Paused  bool `json:"paused,omitempty"`
	// Called says that the last call has been made.
	Called bool `json:"called,omitempty"`
}

// StartTimer is the Genestealer side starting the Marines' clock.
type StartTimer struct{ table.IsAction }

// PauseTimer is the Marine side stopping the clock, or either side restarting it.
type PauseTimer struct {
	table.IsAction
	Paused bool `json:"paused,omitempty"`
}

// CallTime is the last call, or the End.
type CallTime struct {
	table.ByDealer
	End bool `json:"end,omitempty"`
}

// TimerSet says that the clock was Started, paused or restarted.
type TimerSet struct {
	table.IsFact
	Timer
	Started bool `json:"started,omitempty"`
}

// TimeCalled is the last call, or the End of the Marines' time.
type TimeCalled struct {
	table.IsFact
	End bool `json:"end,omitempty"`
}

func (g *game) allowance() int {
	seconds := baseTime + perLeader*(g.Forces.Sergeants+g.Forces.Captains)
	if g.Mission.Novice {
		seconds += forNovice
	}
	return seconds
}

func (g *game) deadline() string { return "marines " + strconv.Itoa(g.Turn) }

// Alarms lists the last call and the end. The clock waits for an open combat,
// whose delay is the dealer's and not the Marines'.
func (g *game) Alarms() []table.Alarm {
	t := g.Timer
	if t.Seconds == 0 {
		return nil
	}
	paused := t.Paused || g.Combat.Step != ""
	alarms := []table.Alarm{{Key: g.deadline(), After: time.Duration(t.Seconds) * time.Second, Paused: paused, Action: CallTime{End: true}}}
	if !t.Called {
		alarms = append(alarms, table.Alarm{
			Key: "last call " + strconv.Itoa(g.Turn), After: time.Duration(t.Seconds-LastCall) * time.Second, Paused: paused, Action: CallTime{},
		})
	}
	return alarms
}

func (StartTimer) apply(r referee) error {
	if err := r.only(Genestealers); err != nil {
		return err
	}
	if r.Stage != StageMarines || r.Timer.Seconds > 0 {
		return errTimer
	}
	r.Timer.Seconds = r.allowance()
	r.Tell(TimerSet{Timer: r.Timer, Started: true})
	return nil
}

func (a PauseTimer) apply(r referee) error {
	switch {
	case r.Timer.Seconds == 0:
		return errTimer
	case a.Paused == r.Timer.Paused:
		return errUnchanged
	case a.Paused && r.Side() != Marines:
		return errMarinesOnly
	}
	r.Timer.Paused = a.Paused
	r.Tell(TimerSet{Timer: r.Timer})
	return nil
}

func (a CallTime) apply(r referee) error {
	if r.Timer.Seconds == 0 || r.Timer.Paused || r.Combat.Step != "" || r.Timer.Called && !a.End {
		return errTimer
	}
	r.Timer.Called = true
	if r.Tell(TimeCalled{End: a.End}); a.End {
		r.endMarinesPart()
	}
	return nil
}
