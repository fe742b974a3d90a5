package discord

import (
	"bytes"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// ID is a Discord snowflake.
type ID = string

// Message is everything a message shows. It is always sent whole, since an
// edit keeps whatever it leaves out. Its JSON form is for storage.
type Message struct {
	Content string `json:"c,omitempty"`
	Rows    []Row  `json:"r,omitempty"`
	Files   []File `json:"f,omitempty"`
	// KeepFiles makes an edit leave the message's files as they are.
	KeepFiles bool `json:"-"`
	// Mentions are the only users the message may ping.
	Mentions []ID `json:"m,omitempty"`
}

// Row holds up to five buttons, or one select.
type Row struct {
	Buttons []Button `json:"b,omitempty"`
	Select  *Select  `json:"s,omitempty"`
}

// ButtonStyle is a button's colour.
type ButtonStyle int

// The button styles. Their values are stored.
const (
	Secondary ButtonStyle = iota
	Primary
	Success
	Danger
)

// Button sends its ID back when tapped.
type Button struct {
	ID       string      `json:"i"`
	Label    string      `json:"l"`
	Style    ButtonStyle `json:"s,omitempty"`
	Disabled bool        `json:"d,omitempty"`
	// Commits says that a tap makes a play, rather than opening a question.
	Commits bool `json:"-"`
}

// Select is a menu from which one to Max options are picked. Max 0 means 1.
type Select struct {
	ID          string   `json:"i"`
	Placeholder string   `json:"p,omitempty"`
	Options     []Option `json:"o"`
	Max         int      `json:"m,omitempty"`
}

// Option is one entry of a Select.
type Option struct {
	Label       string `json:"l"`
	Value       string `json:"v"`
	Description string `json:"d,omitempty"`
}

// File is an upload. Alt describes it to a screen reader.
type File struct {
	Name        string `json:"n"`
	ContentType string `json:"t,omitempty"`
	Alt         string `json:"a,omitempty"`
	Data        []byte `json:"d"`
}

// Modal is a form of one to five fields.
type Modal struct {
	ID, Title string
	Fields    []Field
}

// Field is a text input of a Modal, a select if it has Options, or an Upload.
type Field struct {
	// Value is what it holds at first: of a select, the Value of an option.
	ID, Label, Value, Placeholder string
	// Help stands under the label, in up to 100 characters.
	Help           string
	Options        []Option
	Long, Required bool
	MaxLength      int
	// Upload takes one file, whose id among the interaction's Attachments comes back.
	Upload bool
}

// upload has a fresh reader, which a request drains.
func (f File) upload() *discordgo.File {
	return &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: bytes.NewReader(f.Data)}
}

// attachments is nil, and so left out, only to keep the files that are there.
func (m Message) attachments() []wireAttachment {
	if m.KeepFiles {
		return nil
	}
	out := make([]wireAttachment, len(m.Files))
	for n, f := range m.Files {
		out[n] = wireAttachment{ID: strconv.Itoa(n), Filename: f.Name, Description: f.Alt}
	}
	return out
}
