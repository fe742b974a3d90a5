package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"

	"warpdealer/bot/internal/ui/kit"
)

// text is any JSON scalar as text. Discord sends one option as a number or a
// string, depending on whether it has the focus.
type text string

func (t *text) UnmarshalJSON(raw []byte) error {
	switch raw[0] {
	case '"':
		return json.Unmarshal(raw, (*string)(t))
	case '{', '[', 'n':
	default:
		*t = text(raw)
	}
	return nil
}

// permissions keeps the low 64 bits of a decimal number of any length.
func (t text) permissions() Permissions {
	var p Permissions
	for _, digit := range []byte(t) {
		if digit < '0' || digit > '9' {
			return 0
		}
		p = p*10 + Permissions(digit-'0')
	}
	return p
}

type rawInteraction struct {
	ID        ID     `json:"id"`
	AppID     ID     `json:"application_id"`
	Token     string `json:"token"`
	Type      Kind   `json:"type"`
	GuildID   ID     `json:"guild_id"`
	ChannelID ID     `json:"channel_id"`
	Channel   struct {
		ID       ID          `json:"id"`
		Type     ChannelType `json:"type"`
		GuildID  ID          `json:"guild_id"`
		ParentID ID          `json:"parent_id"`
	} `json:"channel"`
	Member         rawMember  `json:"member"`
	User           rawUser    `json:"user"`
	AppPermissions text       `json:"app_permissions"`
	Locale         string     `json:"locale"`
	Message        rawMessage `json:"message"`
	Data           rawData    `json:"data"`
}

type rawMessage struct {
	ID     ID  `json:"id"`
	Flags  int `json:"flags"`
	Origin struct {
		ID ID `json:"id"`
	} `json:"interaction_metadata"`
	Rows []struct {
		Components []struct {
			CustomID string `json:"custom_id"`
			Label    string `json:"label"`
		} `json:"components"`
	} `json:"components"`
}

func (m rawMessage) placeOf(customID string) Place {
	for n, row := range m.Rows {
		for column, c := range row.Components {
			if c.CustomID == customID {
				return Place{len(m.Rows) - 1 - n, column, c.Label}
			}
		}
	}
	return Place{}
}

type rawMember struct {
	User        rawUser `json:"user"`
	Nick        string  `json:"nick"`
	Roles       []ID    `json:"roles"`
	Permissions text    `json:"permissions"`
}

type rawUser struct {
	ID         ID     `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u rawUser) named(nick string) User {
	names := kit.Only([]string{nick, u.GlobalName, u.Username}, func(name string) bool { return strings.ContainsFunc(name, visible) })
	return User{ID: u.ID, Name: cmp.Or(names...), Username: u.Username, Bot: u.Bot}
}

// visible is false for spaces, marks and the fillers that blank nicknames are made of.
func visible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && r != blankBraille && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

type rawData struct {
	Name       string      `json:"name"`
	Options    []rawOption `json:"options"`
	CustomID   string      `json:"custom_id"`
	Values     []string    `json:"values"`
	Components []rawField  `json:"components"`
	Resolved   struct {
		Users       map[ID]rawUser    `json:"users"`
		Members     map[ID]rawMember  `json:"members"`
		Attachments map[ID]Attachment `json:"attachments"`
	} `json:"resolved"`
}

type rawOption struct {
	Name    string      `json:"name"`
	Type    OptionType  `json:"type"`
	Value   text        `json:"value"`
	Focused bool        `json:"focused"`
	Options []rawOption `json:"options"`
}

// rawField is a text input, a select or an upload, a label around one, or a row of them.
type rawField struct {
	CustomID   string     `json:"custom_id"`
	Value      text       `json:"value"`
	Values     []text     `json:"values"`
	Component  *rawField  `json:"component"`
	Components []rawField `json:"components"`
}

// decodeInteraction reads the data of an INTERACTION_CREATE event. A field of
// an unexpected type is left empty, so that the user still gets an answer.
func decodeInteraction(data []byte, received time.Time) (*Interaction, error) {
	var raw rawInteraction
	if !decodeLoosely(data, &raw) {
		return nil, errors.New("the interaction is not JSON")
	}
	i := &Interaction{
		ID: raw.ID, AppID: raw.AppID, Token: newToken(raw.Token), Kind: raw.Type,
		Guild: cmp.Or(raw.GuildID, raw.Channel.GuildID), Channel: cmp.Or(raw.Channel.ID, raw.ChannelID),
		User: cmp.Or(raw.Member.User, raw.User).named(raw.Member.Nick), Roles: raw.Member.Roles,
		Permissions: raw.Member.Permissions.permissions(), AppPermissions: raw.AppPermissions.permissions(),
		Locale:  raw.Locale,
		Message: raw.Message.ID, Ephemeral: raw.Message.Flags&flagEphemeral != 0,
		Origin: raw.Message.Origin.ID, Tap: raw.Message.placeOf(raw.Data.CustomID), Received: received,
	}
	if i.ID == "" || raw.Token == "" || i.User.ID == "" {
		return nil, errors.New("the interaction lacks its id, token or user")
	}
	if i.Kind < KindCommand || i.Kind > KindModal {
		return nil, errors.New("unknown interaction type " + strconv.Itoa(int(i.Kind)))
	}
	// The parent of a plain channel is its category.
	i.ChannelType = raw.Channel.Type
	if i.InThread = i.ChannelType.kind().thread; i.InThread {
		i.Parent = raw.Channel.ParentID
	}
	i.readData(&raw.Data)
	return i, nil
}

// decodeLoosely reports whether data is JSON, and fills what fits in v.
func decodeLoosely(data []byte, v any) bool {
	err := json.Unmarshal(data, v)
	_, mismatch := errors.AsType[*json.UnmarshalTypeError](err)
	return err == nil || mismatch
}

func (i *Interaction) readData(d *rawData) {
	i.Command, i.CustomID, i.Values = d.Name, d.CustomID, d.Values
	i.Options = map[string]string{}
	i.readOptions(d.Options)
	i.readFields(d.Components...)
	i.Attachments = d.Resolved.Attachments
	i.Users = make(map[ID]User, len(d.Resolved.Users))
	for id, u := range d.Resolved.Users {
		i.Users[id] = u.named(d.Resolved.Members[id].Nick)
	}
}

func (i *Interaction) readOptions(options []rawOption) {
	for _, o := range options {
		if o.Type == OptionSubcommand || o.Type == optionGroup {
			i.Command += " " + o.Name
			i.readOptions(o.Options)
			continue
		}
		i.Options[o.Name] = string(o.Value)
		if o.Focused {
			i.Focused = o.Name
		}
	}
}

func (i *Interaction) readFields(fields ...rawField) {
	for _, f := range fields {
		if f.CustomID != "" {
			i.Options[f.CustomID] = string(cmp.Or(f.Value, cmp.Or(f.Values...)))
		}
		if f.Component != nil {
			i.readFields(*f.Component)
		}
		i.readFields(f.Components...)
	}
}
