package discord

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"warpdealer/bot/internal/ui/kit"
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
	Component   *wireComponent          `json:"component,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Description string                  `json:"description,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []wireOption            `json:"options,omitempty"`
	MinValues   *int                    `json:"min_values,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
}

type wireOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

type wireModal struct {
	CustomID   string          `json:"custom_id"`
	Title      string          `json:"title"`
	Components []wireComponent `json:"components"`
}

const (
	flagEphemeral = int(discordgo.MessageFlagsEphemeral)
	flagSilent    = 1 << 12
)

// posted is a new message for others to see. It notifies nobody unless it mentions them.
func (m Message) posted() wireMessage { return m.wire(kit.Either(len(m.Mentions) == 0, flagSilent, 0)) }

func (m Message) wire(flags int) wireMessage {
	return wireMessage{
		Content:     m.Content,
		Components:  kit.Each(m.Rows, Row.wire),
		Attachments: m.attachments(),
		// Discord refuses a user listed twice, as a practice game would.
		Mentions: wireMentions{Parse: []string{}, Users: slices.Compact(slices.Sorted(slices.Values(m.Mentions)))},
		Flags:    flags,
	}
}

func (r Row) wire() wireComponent {
	row := wireComponent{Type: discordgo.ActionsRowComponent, Components: kit.Each(r.Buttons, Button.wire)}
	if s := r.Select; s != nil {
		row.Components = append(row.Components, wireComponent{
			Type:        discordgo.SelectMenuComponent,
			CustomID:    s.ID,
			Placeholder: s.Placeholder,
			Options:     wireOptions(s.Options, ""),
			MaxValues:   min(s.Max, len(s.Options)),
		})
	}
	return row
}

func wireOptions(options []Option, picked string) []wireOption {
	return kit.Each(options, func(o Option) wireOption { return wireOption{o.Label, o.Value, o.Description, o.Value == picked} })
}

func (b Button) wire() wireComponent {
	styles := map[ButtonStyle]discordgo.ButtonStyle{
		Primary: discordgo.PrimaryButton, Success: discordgo.SuccessButton, Danger: discordgo.DangerButton,
	}
	style := cmp.Or(styles[b.Style], discordgo.SecondaryButton)
	return wireComponent{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: int(style), Disabled: b.Disabled}
}

func (m Modal) wire() wireModal {
	return wireModal{CustomID: m.ID, Title: m.Title, Components: kit.Each(m.Fields, Field.wire)}
}

// Component types that are newer than discordgo v0.28.1.
const labelComponent, uploadComponent discordgo.ComponentType = 18, 19

func (f Field) wire() wireComponent {
	input := wireComponent{CustomID: f.ID, Placeholder: f.Placeholder, Required: &f.Required}
	switch {
	case f.Upload:
		input.Type, input.MinValues, input.MaxValues = uploadComponent, new(kit.Either(f.Required, 1, 0)), 1
	case len(f.Options) > 0:
		input.Type, input.Options = discordgo.SelectMenuComponent, wireOptions(f.Options, f.Value)
		input.MinValues = new(kit.Either(f.Required, 1, 0))
	default:
		input.Type, input.Value, input.MaxLength = discordgo.TextInputComponent, f.Value, f.MaxLength
		input.Style = int(kit.Either(f.Long, discordgo.TextInputParagraph, discordgo.TextInputShort))
	}
	return wireComponent{Type: labelComponent, Label: f.Label, Description: f.Help, Component: &input}
}
