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
	// Silent says that it was posted without a notification.
	Silent bool
	// Loading marks the "thinking" placeholder of a deferred reply.
	Loading    bool
	Content    string
	Components []Component // the rows
	Files      []File
	// Pinged holds the user and role ids, "everyone" and "here" that this
	// version mentions and allowed_mentions lets through.
	Pinged []string
	// FirstPinged is Pinged as it was posted, which no edit takes back.
	FirstPinged     []string
	Created, Edited time.Time

	// picked holds what each user last picked, by select, until the message is edited.
	picked map[string]string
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
	Label      ComponentType = 18
	FileUpload ComponentType = 19
)

// Component is a row, button, string select, text input or file upload, or a form's
// label around one of the last three.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Style       int            `json:"style,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"`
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
	Default     bool   `json:"default,omitempty"`
}
