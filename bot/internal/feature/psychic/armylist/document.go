package armylist

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// document is BattleScribe's roster schema, as far as it is read. New Recruit's JSON is
// the same tree with plain arrays.
type document struct {
	Name       scalar  `json:"name"           xml:"name,attr"`
	SystemID   scalar  `json:"gameSystemId"   xml:"gameSystemId,attr"`
	SystemName scalar  `json:"gameSystemName" xml:"gameSystemName,attr"`
	Forces     []force `json:"forces"         xml:"forces>force"`
}

type force struct {
	Catalogue  scalar      `json:"catalogueName" xml:"catalogueName,attr"`
	Rules      []rule      `json:"rules"         xml:"rules>rule"`
	Selections []selection `json:"selections"    xml:"selections>selection"`
	Forces     []force     `json:"forces"        xml:"forces>force"`
}

type selection struct {
	Name       scalar      `json:"name"       xml:"name,attr"`
	Custom     scalar      `json:"customName" xml:"customName,attr"`
	Number     scalar      `json:"number"     xml:"number,attr"`
	Rules      []rule      `json:"rules"      xml:"rules>rule"`
	Profiles   []profile   `json:"profiles"   xml:"profiles>profile"`
	Selections []selection `json:"selections" xml:"selections>selection"`
}

type rule struct {
	Name scalar `json:"name" xml:"name,attr"`
}

type profile struct {
	Name            scalar           `json:"name"            xml:"name,attr"`
	Type            scalar           `json:"typeName"        xml:"typeName,attr"`
	Characteristics []characteristic `json:"characteristics" xml:"characteristics>characteristic"`
}

type characteristic struct {
	Name  scalar `json:"name"  xml:"name,attr"`
	Value scalar `json:"$text" xml:",chardata"`
}

// scalar is text, which New Recruit writes as a number when it looks like one.
type scalar string

// UnmarshalText keeps only the start, so that rule text takes no memory.
func (s *scalar) UnmarshalText(data []byte) error {
	data = bytes.TrimSpace(data)
	*s = scalar(data[:min(len(data), maxRead)])
	return nil
}

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] != '"' && data[0] != 'n' {
		return s.UnmarshalText(data)
	}
	var quoted string
	if err := json.Unmarshal(data, &quoted); err != nil {
		return err
	}
	return s.UnmarshalText([]byte(quoted))
}

// whole reads a whole number up to most, written as 3 or 3.0.
func (s scalar) whole(most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(string(s)), ".0"))
	if err != nil || n < 0 || n > most {
		return 0, false
	}
	return n, true
}

// The types of profile.
const (
	unitProfile  = "unit"
	levelProfile = "unitpsychiclevel"
)

// profile is the selection's own first profile of a type, or nil.
func (s *selection) profile(kind string) *profile {
	for i := range s.Profiles {
		if fold(s.Profiles[i].Type) == kind {
			return &s.Profiles[i]
		}
	}
	return nil
}

func (p *profile) value(name string) scalar {
	for _, c := range p.Characteristics {
		if fold(c.Name) == name {
			return c.Value
		}
	}
	return ""
}

// levelName matches the selections that only say that their parent is a psyker, or of what level.
var levelName = regexp.MustCompile(`^(?:psyker|(?:psyker|psychic)?(?:mastery)?level(\d+))$`)

func (s *selection) isLevel() bool { return levelName.MatchString(fold(s.Name)) }
