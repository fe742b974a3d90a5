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

// LanguageParam is an option that offers each language of the catalog.
func LanguageParam() Param { return Text(optionLanguage, 0) }

// TableLanguage is the language of something public that is being opened: the
// one that the command names, or the server's.
func (r *Request) TableLanguage() string {
	return r.Catalog.For(r.Option(optionLanguage), r.Settings.Language, r.GuildLocale).Language
}
