package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// The wire types are ours because discordgo's lack nonces and alt text, and
// write null where Discord needs an empty list.

type wireMessage struct {
	Content      string           `json:"content"`
	Components   []wireComponent  `json:"components"`
	Attachments  []wireAttachment `json:"attachments,omitzero"`
	Mentions     wireMentions     `json:"allowed_mentions"`
	Flags        int              `json:"flags,omitempty"`
	Nonce        string           `json:"nonce,omitempty"`
	EnforceNonce bool             `json:"enforce_nonce,omitempty"`
}

type wireMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users,omitempty"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type wireComponent struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []wireComponent         `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []wireOption            `json:"options,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
}

type wireOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

type wireModal struct {
	CustomID   string          `json:"custom_id"`
	Title      string          `json:"title"`
	Components []wireComponent `json:"components"`
}

const flagEphemeral = int(discordgo.MessageFlagsEphemeral)

// convert maps a slice, to an empty list rather than to null.
func convert[From, To any](from []From, f func(From) To) []To {
	to := make([]To, len(from))
	for n, v := range from {
		to[n] = f(v)
	}
	return to
}

func (m Message) wire(flags int) wireMessage {
	return wireMessage{
		Content:     m.Content,
		Components:  convert(m.Rows, Row.wire),
		Attachments: m.attachments(),
		// Discord refuses a user listed twice, as a practice game would.
		Mentions: wireMentions{Parse: []string{}, Users: slices.Compact(slices.Sorted(slices.Values(m.Mentions)))},
		Flags:    flags,
	}
}

func (r Row) wire() wireComponent {
	row := wireComponent{Type: discordgo.ActionsRowComponent, Components: convert(r.Buttons, Button.wire)}
	if s := r.Select; s != nil {
		row.Components = append(row.Components, wireComponent{
			Type:        discordgo.SelectMenuComponent,
			CustomID:    s.ID,
			Placeholder: s.Placeholder,
			Options:     convert(s.Options, func(o Option) wireOption { return wireOption(o) }),
			MaxValues:   min(s.Max, len(s.Options)),
		})
	}
	return row
}

func (b Button) wire() wireComponent {
	style := discordgo.SecondaryButton
	switch b.Style {
	case Primary:
		style = discordgo.PrimaryButton
	case Success:
		style = discordgo.SuccessButton
	case Danger:
		style = discordgo.DangerButton
	case Secondary:
	}
	return wireComponent{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: int(style), Disabled: b.Disabled}
}

func (m Modal) wire() wireModal {
	return wireModal{CustomID: m.ID, Title: m.Title, Components: convert(m.Fields, Field.wire)}
}

func (f Field) wire() wireComponent {
	style := discordgo.TextInputShort
	if f.Long {
		style = discordgo.TextInputParagraph
	}
	return wireComponent{Type: discordgo.ActionsRowComponent, Components: []wireComponent{{
		Type: discordgo.TextInputComponent, CustomID: f.ID, Label: f.Label, Style: int(style),
		Value: f.Value, Placeholder: f.Placeholder, Required: &f.Required, MaxLength: f.MaxLength,
	}}}
}
