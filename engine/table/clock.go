package table

import (
	"fmt"
	"time"
)

// The shortest and the longest clock, in seconds.
const (
	MinClock = 2
	MaxClock = 7 * 24 * 60 * 60
)

// Clock limits how long a side may think. The table keeps no time itself: it
// lists its Alarms, and the caller makes their actions when they are due.
type Clock struct {
	// Seconds is 0 for no clock.
	Seconds  int              `json:"seconds,omitempty"`
	Paused   bool             `json:"paused,omitempty"`
	Reminded BySide[PromptID] `json:"reminded,omitzero"`
}

// Clocked is a Game whose questions the clock can answer.
type Clocked interface {
	// Fallback says whether the clock runs for a side's question, and what it does
	// when time is up: nil if it can only remind. Neither may depend on a secret.
	Fallback(s Side) (a Action, timed bool)
}

// Timed is a Game with timers in its own rules.
type Timed interface {
	Alarms() []Alarm
}

// Alarm asks for a dealer's action once some time has run. The time starts when
// its Key is first listed, and stands still while it is Paused.
type Alarm struct {
	Key    string
	After  time.Duration
	Paused bool
	Action Action
}

// SetClock starts, changes or with 0 removes the clock, with consent.
type SetClock struct {
	IsAction
	Seconds int `json:"seconds,omitempty"`
}

// PauseClock stops the clock or lets it run on. Either side may.
type PauseClock struct {
	IsAction
	Paused bool `json:"paused,omitempty"`
}

// Remind tells a side that half its time has gone.
type Remind struct {
	ByDealer
	Side Side `json:"side"`
}

// TimeOut answers for a side whose time is up.
type TimeOut Remind

// ClockAsked requests a change of clock.
type ClockAsked struct {
	IsFact
	Side    Side `json:"side"`
	Seconds int  `json:"seconds,omitempty"`
}

// ClockSet is a change of clock.
type ClockSet ClockAsked

// ClockPaused says that a side stopped the clock, or let it run on.
type ClockPaused struct {
	IsFact
	Side   Side `json:"side"`
	Paused bool `json:"paused,omitempty"`
}

// Reminded is a Remind.
type Reminded struct {
	IsFact
	Side Side `json:"side"`
}

// TimedOut comes before the facts of the answer that the clock gave.
type TimedOut Reminded

// Alarms lists what the table and its game are waiting to do.
func (t Table) Alarms() []Alarm {
	if t.s.Stage != Playing {
		return nil
	}
	var alarms []Alarm
	if timed, ok := t.game.(Timed); ok {
		alarms = timed.Alarms()
	}
	c := t.s.Clock
	whole := time.Duration(c.Seconds) * time.Second
	for _, side := range Sides() {
		fallback, timed := t.fallback(side)
		prompt := t.s.Prompts[side].ID
		if timed && c.Reminded[side] != prompt {
			alarms = append(alarms, Alarm{fmt.Sprint("remind ", prompt, c.Seconds), whole / 2, c.Paused, Remind{Side: side}})
		}
		if timed && fallback != nil {
			alarms = append(alarms, Alarm{c.Key(prompt), whole, c.Paused, TimeOut{Side: side}})
		}
	}
	if t.s.proposal != nil { // nobody should lose time while a request is being talked over
		for i := range alarms {
			alarms[i].Paused = true
		}
	}
	return alarms
}

// Key is that of the alarm that answers a prompt.
func (c Clock) Key(prompt PromptID) string { return fmt.Sprint("answer ", prompt, c.Seconds) }

func (t Table) fallback(side Side) (Action, bool) {
	clocked, ok := t.game.(Clocked)
	if !ok || side > Second || t.s.Stage != Playing || t.s.Clock.Seconds == 0 || t.s.Prompts[side].ID == 0 {
		return nil, false
	}
	return clocked.Fallback(side)
}

func (a SetClock) apply(p *play) error {
	switch c := p.t.s.Clock; {
	case a.Seconds != 0 && (a.Seconds < MinClock || a.Seconds > MaxClock):
		return errBadClock
	case a.Seconds == c.Seconds:
		return errSameClock
	}
	if err := p.Consent(ClockAsked{Side: p.side, Seconds: a.Seconds}); err != nil {
		return err
	}
	p.t.s.Clock = Clock{Seconds: a.Seconds}
	p.Tell(ClockSet{Side: p.side, Seconds: a.Seconds})
	return nil
}

func (a PauseClock) apply(p *play) error {
	c := &p.t.s.Clock
	switch {
	case c.Seconds == 0:
		return errNoClock
	case c.Paused == a.Paused:
		return errSameClock
	}
	c.Paused = a.Paused
	p.Tell(ClockPaused{Side: p.side, Paused: a.Paused})
	return nil
}

func (a Remind) apply(p *play) error {
	s := &p.t.s
	if _, timed := p.t.fallback(a.Side); !timed || s.Clock.Reminded[a.Side] == s.Prompts[a.Side].ID {
		return ErrStale
	}
	s.Clock.Reminded[a.Side] = s.Prompts[a.Side].ID
	p.Tell(Reminded{Side: a.Side})
	return nil
}

func (a TimeOut) apply(p *play) error {
	fallback, _ := p.t.fallback(a.Side)
	if fallback == nil || p.t.s.Clock.Paused {
		return ErrStale
	}
	p.Tell(TimedOut{Side: a.Side})
	p.side = a.Side
	return p.make(fallback)
}
