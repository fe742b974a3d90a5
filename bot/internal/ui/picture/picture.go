// Package picture draws warp cards, psychic powers and rankings as small PNGs that stay
// readable on a phone. It knows no language: every word arrives localised.
package picture

// MaxCards is the most cards one picture holds. A stack of copies counts as one.
const MaxCards = 16

// Picture is everything one image shows. A lone card in a group without a
// title is drawn as a landscape face; anything else is a grid, three across.
type Picture struct {
	Groups []Group `json:"groups,omitempty"`
	// Ranking, if set, is drawn in place of any cards.
	Ranking *Ranking `json:"ranking,omitempty"`
}

// Group is a warp hand or one psyker's powers. One without cards is left out.
type Group struct {
	Title string `json:"title,omitempty"`
	Cards []Card `json:"cards,omitempty"`
}

// Card is one face. It is comparable, and equal cards look the same.
type Card struct {
	// Emblem is a discipline's id or a warp card's slug. Any other id gets a
	// colour and an emblem of its own, the same every time.
	Emblem string `json:"emblem,omitempty"`
	// Photo is the digest of a photograph, which Paint shows in the face's place.
	Photo string `json:"photo,omitempty"`
	// Warp tells a warp card from a power.
	Warp  bool   `json:"warp,omitempty"`
	Title string `json:"title,omitempty"`
	// Kind is the discipline's name, or the words for "Warp card".
	Kind string `json:"kind,omitempty"`
	// Free marks a power that costs nothing.
	Free bool `json:"free,omitempty"`
	// Range and Duration are shown on powers only.
	Range    string `json:"range,omitempty"`
	Duration string `json:"duration,omitempty"`
	// Text is paragraphs, one to a line. A lone card that has any is drawn large, to be read.
	Text string `json:"text,omitempty"`
	// Mark is a short state such as "keep" or "in play".
	Mark string `json:"mark,omitempty"`
	// CostMin and CostMax are a power's Force cost. Zero is unknown, shown as "?".
	CostMin int `json:"cost_min,omitempty"`
	CostMax int `json:"cost_max,omitempty"`
	// Copies above one draws a stack and its count.
	Copies int `json:"copies,omitempty"`
	// Spent greys the card and hatches it.
	Spent bool `json:"spent,omitempty"`
}
