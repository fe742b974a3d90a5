package render

import (
	"fmt"
	"slices"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Subject is what the fallbacks of a refused screen must know of it.
type Subject struct {
	text.Printer
	// InGame says that it is a game's post or panel.
	InGame bool
	// Seal is the seal that it shows, if any.
	Seal table.Seal
}

// Fallback is a plainer form of a screen that Discord has refused.
type Fallback struct {
	Screen
	Loss Loss
}

// Loss is the most that a Fallback gives up. Each includes those before it.
type Loss int

// The losses.
const (
	LostNothing Loss = iota
	LostFiles
	LostPlayersText
	LostWords
	LostControls
	LostSeal
)

func (l Loss) String() string {
	return [...]string{"nothing", "pictures and files", "the players' text", "all but its controls", "all but a notice", "its seal"}[l]
}

// Fallbacks lists what to send in the screen's place, best first. Some may be alike.
func (s Screen) Fallbacks(about Subject) []Fallback {
	redacted := s.redacted()
	notice := Say(about.T("refused.message"))
	switch {
	case len(s.Files) > 0:
		notice.Lines = append(notice.Lines, s.filesRefused(about.Printer))
	case about.Seal != "":
		notice.Lines = append(notice.Lines, about.T("told.seal", "seal", about.Seal))
	case about.InGame:
		notice.Lines = append(notice.Lines, about.T("refused.status"))
	}
	last := Fallback{Say(about.T("refused.message")), LostControls}
	if about.Seal != "" {
		last = Fallback{Say(about.T("refused.seal")), LostSeal}
	}
	return []Fallback{
		{s.withoutFiles(about.Printer), LostFiles},
		{redacted, LostPlayersText}, // the files were not at fault, or not alone
		{redacted.withoutFiles(about.Printer), LostPlayersText},
		{Screen{Lines: notice.Lines, Menus: redacted.Menus, Buttons: redacted.Buttons}, LostWords},
		{Screen{Lines: notice.Lines, Buttons: redacted.Buttons}, LostWords},
		{notice, LostControls},
		last,
	}
}

// withoutFiles says that files are missing. A picture only repeats the text, and goes
// without a word.
func (s Screen) withoutFiles(p text.Printer) Screen {
	if len(s.Files) > 0 {
		attached := p.T("record.attached")
		s.Lines = slices.DeleteFunc(slices.Clone(s.Lines), func(line string) bool { return line == attached })
		// In a full message it goes first, where it cannot be cut off.
		if why := s.filesRefused(p); width(slices.Concat(s.Head, s.Lines, s.Foot)...)+width(why) > maxContent {
			s.Head = append([]string{why}, s.Head...)
		} else {
			s.Lines = append(s.Lines, why)
		}
	}
	s.Files, s.Picture, s.KeepFiles = nil, nil, false
	return s
}

// filesRefused knows a record by its name, which is all that a stored post tells of it.
func (s Screen) filesRefused(p text.Printer) string {
	var game uint64
	if _, err := fmt.Sscanf(s.Files[0].Name, "game-%d.json", &game); err == nil {
		return p.T("refused.record", "game", game)
	}
	return p.T("refused.files")
}
