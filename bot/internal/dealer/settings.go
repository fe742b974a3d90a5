package dealer

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// Settings is a server's defaults for new games. Any may be empty.
type Settings struct {
	Language string     `json:"language,omitempty"`
	Units    text.Units `json:"units,omitempty"`
	// Preset names a set of house rules.
	Preset string `json:"preset,omitempty"`
	// Deck names the cards to play with.
	Deck string `json:"deck,omitempty"`
}

func settings() store.Shelf[Settings] { return store.ServerShelf[Settings]("settings") }

// SettingsOf loads a server's defaults.
func SettingsOf(tx *store.Tx, server discord.ID) (Settings, error) {
	return settings().GetOrZero(tx, server, "")
}

// Save stores them.
func (s Settings) Save(tx *store.Tx, server discord.ID) error {
	return settings().Put(tx, server, "", s)
}

// TableLanguage is the language of something public that is being opened: the
// one that the command names, if any, or the server's setting, or the opener's.
// Discord's guild_locale is no guide: it is en-US on all but Community servers.
func (r *Request) TableLanguage(named string) string {
	return r.Catalog.For(named, r.Settings.Language, r.Language).Language
}
