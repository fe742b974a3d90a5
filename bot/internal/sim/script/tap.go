package script

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// tap is a click on a message as it was at the time.
type tap struct {
	by      *person
	message standin.Message
	picked  []control
}

// slot is a printed number, as one person saw it. Numbers start afresh after
// each line, and mean the last control that the person saw beside them.
type slot struct {
	by     *person
	number int
}

func (r *Room) number(n int, c control) {
	for _, p := range r.people {
		if c.post.VisibleTo(p.id) {
			r.history.numbered[slot{p, n}] = c
		}
	}
}

func (r *Room) tapLabel(ctx context.Context, p *person, l line) (string, error) {
	picked := r.find(p, l.place, l.rest)
	if picked == nil {
		current, _ := r.reachable(p, l.place)
		labels := kit.Each(controlsOf(current), func(c control) string { return "[" + c.label() + "]" })
		return "", bad("%s sees no [%s], but sees %s", p.name, l.rest, cmp.Or(printable(strings.Join(labels, " ")), "no controls"))
	}
	return r.tap(ctx, tap{p, picked[0].post.Message, picked})
}

func (r *Room) tapNumbers(ctx context.Context, p *person, numbers []int) (string, error) {
	var picked []control
	for _, n := range numbers {
		c, ok := r.history.numbered[slot{p, n}]
		switch {
		case !ok:
			return "", bad("%s sees no control numbered %d", p.name, n)
		case !slices.ContainsFunc(c.post.controls(), func(now control) bool { return now.key() == c.key() }):
			return "", bad("control %d, [%s], is no longer on its message", n, printable(c.label()))
		case len(picked) > 0 && (c.isButton() || c.of.CustomID != picked[0].of.CustomID):
			return "", bad("several numbers must be options of one select")
		}
		picked = append(picked, c)
	}
	return r.tap(ctx, tap{p, picked[0].post.Message, picked})
}

// maxTried is how many of a person's taps the autoplayer remembers.
const maxTried = 64

func (r *Room) tap(ctx context.Context, t tap) (string, error) {
	var (
		in  *standin.Interaction
		err error
	)
	p, first := t.by, t.picked[0]
	if first.isButton() {
		in, err = r.actor(p).Click(t.message, first.of.CustomID)
	} else {
		values := kit.Each(t.picked, func(c control) string { return c.option.Value })
		in, err = r.actor(p).Pick(t.message, first.of.CustomID, values...)
	}
	if err != nil {
		return "", &BadLineError{err}
	}
	r.lastTap = &t
	r.count.Taps++
	p.tried = append(p.tried[max(len(p.tried)-maxTried, 0):], first.attempt())
	if first.is(labelStart) {
		r.lastStart = first.label()
	}
	return r.finish(ctx, origin{by: p}, in)
}
