package discord

import "time"

// Kind is what a user did.
type Kind int

// The kinds of interaction, numbered as Discord does.
const (
	KindCommand   Kind = 2
	KindComponent Kind = 3
	KindSuggest   Kind = 4
	KindModal     Kind = 5
)

// Interaction is one command, tap, keystroke or submitted form.
type Interaction struct {
	ID, AppID ID
	Token     Token
	Kind      Kind
	// Guild is empty in a DM. Parent is the channel a thread belongs to.
	Guild, Channel, Parent ID
	ChannelType            ChannelType
	InThread               bool
	User                   User
	Roles                  []ID
	// Permissions are the user's in this channel, AppPermissions the bot's.
	Permissions, AppPermissions Permissions
	Locale                      string
	// Command is the full name, such as "game new".
	Command string
	// Options holds a command's arguments or a modal's fields, all as text.
	Options map[string]string
	// Focused names the option that wants suggestions.
	Focused     string
	Users       map[ID]User
	Attachments map[ID]Attachment
	CustomID    string
	Values      []string
	// Message holds the component that was used, or that opened the modal.
	Message ID
	// Ephemeral reports that only the user sees Message.
	Ephemeral bool
	// Origin is the interaction that Message was a reply to, if Discord says.
	Origin ID
	// Tap is where on Message the tapped button was.
	Tap      Place
	Received time.Time
	// Replayed says that it comes from a gap in the connection, and may be too old to answer.
	Replayed bool
}

// Place is a button's position: its row, counted from the bottom where the thumb is,
// and its column. The zero Place, with no label, is nowhere.
type Place struct {
	Row, Column int
	Label       string
}

// Webhook lets its holder rewrite an interaction's ephemeral reply for a quarter of an
// hour. It is for storage, and never for a log.
type Webhook struct {
	App   ID     `json:"app"`
	Token string `json:"token"`
}

// Webhook is the interaction's.
func (i *Interaction) Webhook() Webhook { return Webhook{i.AppID, i.Token.reveal()} }

// Picked reports whether the interaction is a choice in a message's select.
func (i *Interaction) Picked() bool { return i.Kind == KindComponent && len(i.Values) > 0 }

// fromComponent reports whether @original can be an existing message.
func (i *Interaction) fromComponent() bool {
	return i.Kind == KindComponent || i.Kind == KindModal && i.Message != ""
}

// User is a Discord account, with the name that others see here.
type User struct {
	ID   ID
	Name string
	// Username is unique, unlike Name.
	Username string
	Bot      bool
}

// Attachment is a file given to a command or a form. Its URL expires.
type Attachment struct {
	Name string `json:"filename"`
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// Token lets its holder answer an interaction and read the answer, which may
// be a hand. It never prints: fmt calls no method on an unexported field, so
// the text sits behind a pointer.
type Token struct{ secret *string }

const redacted = "[redacted]"

// newToken wraps an interaction's token.
func newToken(secret string) Token { return Token{&secret} }

// String hides the token.
func (Token) String() string { return redacted }

func (t Token) reveal() string {
	if t.secret == nil {
		return ""
	}
	return *t.secret
}

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the bot asks for or looks at.
const (
	administrator         Permissions = 1 << 3
	ManageGuild           Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	AttachFiles           Permissions = 1 << 15
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38

	// Invited is what the invite link asks for: all that the bot uses, and no more.
	Invited = ViewChannel | SendMessages | AttachFiles | CreatePublicThreads | SendMessagesInThreads
)

// Has reports whether p grants all of want. An administrator has everything.
func (p Permissions) Has(want Permissions) bool {
	return p&administrator != 0 || p&want == want
}
