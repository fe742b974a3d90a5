package trader

import "slices"

// Characteristic is a part of a profile.
type Characteristic string

// Profile is a creature's characteristics, in the order of Characteristics.
type Profile [12]int

// Human is the basic profile of a human.
func Human() Profile { return Profile{4, 3, 3, 3, 3, 1, 3, 1, 7, 7, 7, 7} }

// Characteristics lists the parts of a Profile.
func Characteristics() []Characteristic {
	var all []Characteristic
	for _, c := range columns() {
		all = append(all, c.characteristic)
	}
	return all
}

// column is what the tables for heroes say of one characteristic.
type column struct {
	characteristic Characteristic
	// upTo is the highest D20 that advances it.
	upTo int
	// standard is what each of Ranks adds. The last is also the most that advances can.
	standard [3]int
}

func columns() []column {
	return []column{
		{"m", 0, [3]int{0, 0, 0}},
		{"ws", 3, [3]int{1, 2, 3}}, {"bs", 6, [3]int{1, 2, 3}}, {"s", 7, [3]int{1, 1, 1}}, {"t", 8, [3]int{1, 1, 1}},
		{"w", 10, [3]int{0, 1, 2}}, {"i", 13, [3]int{0, 2, 3}}, {"a", 15, [3]int{0, 1, 2}},
		{"ld", 17, [3]int{0, 1, 2}}, {"int", 18, [3]int{0, 1, 2}}, {"cl", 19, [3]int{0, 1, 2}}, {"wp", 20, [3]int{0, 1, 2}},
	}
}

// limit is the highest that any creature has. Wounds and Attacks have none, and nothing
// advances Move, so theirs only bounds what is entered.
func (c Characteristic) limit() int {
	if c == "m" || c == "w" || c == "a" {
		return 99
	}
	return MaxCharacteristic
}

func (c Characteristic) personal() bool {
	return slices.Contains([]Characteristic{"ld", "int", "cl", "wp"}, c)
}

// Valid reports whether a creature could have the profile. A zero one is no creature's.
func (p Profile) Valid() bool {
	for i, c := range Characteristics() {
		if !within(p[i], 0, c.limit()) {
			return false
		}
	}
	return p != Profile{}
}

// standard is what a rank adds to the profile, short of each limit.
func (p Profile) standard(r Rank) (added Profile) {
	for i, c := range columns() {
		added[i] = min(c.standard[slices.Index(Ranks(), r)], c.characteristic.limit()-p[i])
	}
	return added
}

// room is how far advances can raise the profile (X11).
func (p Profile) room(psyker bool) Profile {
	room := p.standard(major)
	for i, c := range Characteristics() {
		if psyker && c.personal() {
			room[i] = c.limit() - p[i]
		}
	}
	return room
}

func (p Profile) plus(added Profile) Profile {
	for i := range p {
		p[i] += added[i]
	}
	return p
}

func (p Profile) sum() (total int) {
	for _, n := range p {
		total += n
	}
	return total
}
