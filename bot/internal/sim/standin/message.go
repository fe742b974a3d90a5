package standin

import "time"

// Message is a copy of one of the bot's messages at one moment.
type Message struct {
	ID, ChannelID string
	// InteractionID is the interaction that this message replies to, if any.
	InteractionID string
	// OnlyFor is the one user who sees an ephemeral message or a DM.
	OnlyFor   string
	Ephemeral bool
	// Loading marks the "thinking" placeholder of a deferred reply.
	Loading    bool
	Content    string
	Embeds     []Embed
	Components []Component // the rows
	Files      []File
	// Pinged holds the user and role ids, "everyone" and "here" that this
	// version mentions and allowed_mentions lets through.
	Pinged          []string
	Created, Edited time.Time
}

// VisibleTo reports whether the user can see the message.
func (m Message) VisibleTo(userID string) bool { return m.OnlyFor == "" || m.OnlyFor == userID }

// Controls lists the message's buttons and selects in reading order.
func (m Message) Controls() []Component { return controls(m.Components) }

func controls(rows []Component) []Component {
	var all []Component
	for _, row := range rows {
		all = append(all, row.Components...)
	}
	return all
}

// File is an attachment. URL serves Data.
type File struct {
	ID, Name, ContentType, AltText, URL string
	Data                                []byte
}

// ComponentType tells the kinds of Component apart.
type ComponentType int

// The component types that the stand-in accepts.
const (
	Row ComponentType = iota + 1
	Button
	Select
	TextInput
	Label ComponentType = 18
)

// Component is a row, button, string select or text input, or a form's label around
// one of the last two.
type Component struct {
	Type        ComponentType  `json:"type"`
	ID          int            `json:"id,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Style       int            `json:"style,omitempty"`
	Emoji       *Emoji         `json:"emoji,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	MinLength   *int           `json:"min_length,omitempty"`
	MaxLength   *int           `json:"max_length,omitempty"`
}

// Picks is how many options of a select may be picked, defaults applied.
func (c Component) Picks() (least, most int) { return or(c.MinValues, 1), or(c.MaxValues, 1) }

func or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// SelectOption is one line of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Emoji decorates a button or a select option.
type Emoji struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name"`
	Animated bool   `json:"animated,omitempty"`
}

// Embed is a rich embed.
type Embed struct {
	Type        string       `json:"type,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
}

// EmbedAuthor is the line above an embed's title.
type EmbedAuthor struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	IconURL string `json:"icon_url,omitempty"`
}

// EmbedField is a titled paragraph of an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

// EmbedImage is a picture. A URL "attachment://NAME" names one of the Files.
type EmbedImage struct {
	URL    string `json:"url"`
	Width  int    `json:"width,omitempty"`
	Height int    `json:"height,omitempty"`
}

// EmbedFooter is the last line of an embed.
type EmbedFooter struct {
	Text    string `json:"text"`
	IconURL string `json:"icon_url,omitempty"`
}
