package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Token is what is on the hidden face of a blip: "1" to "6" Genestealers, a hybrid
// "A" to "J", or an ambush blip's three.
type Token string

// The faces of an ambush blip (S5).
const (
	lurker     Token = "lurker"
	empty      Token = "empty"
	falseAlarm Token = "false-alarm"
)

const (
	hybrids        = 10
	ambushesInPlay = 2
	// MaxBlips is the most that can be drawn at once: the fullest bag.
	MaxBlips = 38
)

// Hybrid is a hybrid blip's place in the list of weapons.
func (t Token) Hybrid() (index int, ok bool) {
	if len(t) != 1 || t[0] < 'A' || t[0] >= 'A'+hybrids {
		return 0, false
	}
	return int(t[0] - 'A'), true
}

// bag is tokens to draw and tokens that have been used. Clones share its slices,
// so they are never changed in place.
type bag struct {
	Left []Token `json:"left,omitempty"`
	Used []Token `json:"used,omitempty"`
}

func several(t Token, n int) []Token { return slices.Repeat([]Token{t}, n) }

func (m Mission) bag() bag {
	left := slices.Concat(several("1", 9), several("2", 4), several("3", 9))
	if m.LargeBlips {
		left = slices.Concat(left, several("4", 2), several("5", 2), several("6", 2))
	}
	for i := 0; m.Hybrids && i < hybrids; i++ {
		left = append(left, Token(rune('A'+i)))
	}
	return bag{Left: left}
}

func (m Mission) ambushBag() bag {
	if !m.Ambush {
		return bag{}
	}
	return bag{Left: slices.Concat(several(lurker, 2), several(empty, 2), several(falseAlarm, 4))}
}

func (b *bag) size() int { return len(b.Left) + len(b.Used) }

// take draws a token, first refilling an empty bag with the used ones (S4).
func (b *bag) take(p table.Play) Token {
	if len(b.Left) == 0 {
		b.Left, b.Used = slices.Sorted(slices.Values(b.Used)), nil
	}
	i := p.Draw(forBlips, len(b.Left))
	token := b.Left[i]
	b.Left = slices.Delete(slices.Clone(b.Left), i, i+1)
	return token
}

// Blip is a counter on the board, as anyone sees it.
type Blip struct {
	Number int  `json:"number"`
	Ambush bool `json:"ambush,omitempty"`
}

// Face is a blip and its hidden side.
type Face struct {
	Blip
	Token Token `json:"token"`
	// Weapon is a hybrid's, if the mission has its own.
	Weapon string `json:"weapon,omitempty"`
}

// DrawBlips draws reinforcements, or one Ambush blip in the place of one.
type DrawBlips struct {
	table.IsAction
	Count  int  `json:"count"`
	Ambush bool `json:"ambush,omitempty"`
}

// Convert turns a blip over. The Marine side needs the other's consent: it is
// saying that a Marine sees it.
type Convert struct {
	table.IsAction
	Number int `json:"number"`
	// As is Broodlord or Patriarch, for a blip that the Genestealer side reveals as one (S6).
	As Figure `json:"as,omitempty"`
}

// RemoveBlip takes off a blip that was killed unconverted. It stays secret. The
// Marine side needs consent.
type RemoveBlip struct {
	table.IsAction
	Number int `json:"number"`
}

// BlipsDrawn gives new blips their numbers.
type BlipsDrawn struct {
	table.IsFact
	Blips    []Blip `json:"blips"`
	Refilled bool   `json:"refilled,omitempty"`
}

// BlipsSeen tells the Genestealer side, alone, what it drew.
type BlipsSeen struct {
	table.IsFact
	Faces []Face `json:"faces"`
}

// BlipAsked requests that a blip be turned over, or taken off as Killed.
type BlipAsked struct {
	table.IsFact
	Blip
	Killed bool `json:"killed,omitempty"`
}

// Converted is a blip turned over.
type Converted struct {
	table.IsFact
	Face
	As Figure `json:"as,omitempty"`
}

// BlipRemoved is a blip killed unconverted.
type BlipRemoved struct {
	table.IsFact
	Blip
}

func (g *game) bagOf(ambush bool) *bag {
	if ambush {
		return &g.AmbushBag
	}
	return &g.Bag
}

func (g *game) checkAmbush() error {
	lurking := 0
	for _, b := range g.Blips {
		if b.Ambush {
			lurking++
		}
	}
	switch {
	case !g.Mission.Ambush:
		return errNoAmbush
	case g.AmbushTurn || lurking >= ambushesInPlay:
		return errAmbushLimit
	}
	return nil
}

func (a DrawBlips) apply(r referee) error {
	err := cmp.Or(r.only(Genestealers), within(a.Count, 1, MaxBlips))
	if a.Ambush {
		err = cmp.Or(err, r.checkAmbush(), within(a.Count, 1, 1))
	}
	if err = cmp.Or(err, r.checkDraw(a.Ambush)); err != nil {
		return err
	} else if a.Count > r.bagOf(a.Ambush).size() {
		return errBagEmpty
	}
	if err := r.allowDraw(a.Count); err != nil {
		return err
	}
	r.BlipDue = false
	r.drawBlips(a.Count, a.Ambush)
	return nil
}

func (r referee) drawBlips(count int, ambush bool) {
	if count == 0 {
		return
	}
	from := r.bagOf(ambush)
	drawn, seen := BlipsDrawn{Refilled: count > len(from.Left)}, BlipsSeen{}
	for range count {
		r.LastBlip++
		face := Face{Blip: Blip{r.LastBlip, ambush}, Token: from.take(r.Play)}
		if i, hybrid := face.Token.Hybrid(); hybrid && i < len(r.Mission.Weapons) {
			face.Weapon = r.Mission.Weapons[i]
		}
		r.Blips, drawn.Blips, seen.Faces = append(r.Blips, face), append(drawn.Blips, face.Blip), append(seen.Faces, face)
	}
	r.AmbushTurn = r.AmbushTurn || ambush
	r.Tell(drawn)
	r.Whisper(Genestealers, seen)
}

// takeOff takes a blip off the board, with the other side's consent if the Marine side asks.
func (r referee) takeOff(number int, killed bool) (Face, error) {
	i := slices.IndexFunc(r.Blips, func(b Face) bool { return b.Number == number })
	if i < 0 {
		return Face{}, errNoBlip
	}
	face := r.Blips[i]
	if r.Side() == Marines {
		if err := r.Consent(BlipAsked{Blip: face.Blip, Killed: killed}); err != nil {
			return Face{}, err
		}
	}
	used := &r.bagOf(face.Ambush).Used
	r.Blips, *used = slices.Delete(r.Blips, i, i+1), append(slices.Clip(*used), face.Token)
	return face, nil
}

// uniqueFigure is the unique figure that a token could be revealed as, if any (S6).
func (g *game) uniqueFigure(t Token) Figure {
	switch {
	case t == "3" && g.Mission.Broodlord && g.Forces.Broodlord == "":
		return Broodlord
	case t == "6" && g.Mission.Patriarch && g.Forces.Patriarch == "":
		return Patriarch
	}
	return ""
}

func (a Convert) apply(r referee) error {
	if a.As != "" && r.Side() != Genestealers {
		return errGenestealersOnly
	}
	face, err := r.takeOff(a.Number, false)
	switch {
	case err != nil:
		return err
	case a.As == "":
	case a.As != r.uniqueFigure(face.Token):
		return errNotThatBlip
	case a.As == Broodlord:
		r.Forces.Broodlord = InPlay
	default:
		r.Forces.Patriarch = InPlay
	}
	r.Tell(Converted{Face: face, As: a.As})
	return nil
}

func (a RemoveBlip) apply(r referee) error {
	face, err := r.takeOff(a.Number, true)
	if err == nil {
		r.Tell(BlipRemoved{Blip: face.Blip})
		r.countKill(removedBlip)
	}
	return err
}
