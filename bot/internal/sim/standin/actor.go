package standin

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// Actor is a user at a Discord client. Its methods fail, sending nothing, where
// the real client would not let the user go on.
type Actor struct {
	s                 *Server
	userID, channelID string
}

// As acts as a user in a channel, a thread or s.DM(userID).
func (s *Server) As(userID, channelID string) Actor { return Actor{s, userID, channelID} }

// Args holds a command's options by name, as typed: "3", "true", a choice's
// value or name, or the id of a user or role.
type Args map[string]string

// Upload is the file given for an attachment option.
type Upload struct {
	Option, Name string
	Data         []byte
}

// Run runs a command such as "game new".
func (a Actor) Run(path string, args Args, uploads ...Upload) (*Interaction, error) {
	return a.act(a.channelID, func(in *Interaction) (object, error) {
		in.kind = commandRun
		return a.s.commandData(in, invocation{path: path, args: args, uploads: uploads})
	})
}

// Suggest asks for suggestions for the focused option, of which args[focused]
// has been typed so far.
func (a Actor) Suggest(path, focused string, args Args) (*Interaction, error) {
	return a.act(a.channelID, func(in *Interaction) (object, error) {
		in.kind = autocomplete
		return a.s.commandData(in, invocation{path: path, args: args, focused: focused})
	})
}

// Click presses a button, in the message's own channel. m may be an old copy,
// which makes a stale click.
func (a Actor) Click(m Message, customID string) (*Interaction, error) {
	return a.act(m.ChannelID, func(in *Interaction) (object, error) {
		_, err := in.use(m, Button, customID)
		return object{"component_type": Button, "custom_id": customID}, err
	})
}

// Pick picks values from a select, as Click presses a button.
func (a Actor) Pick(m Message, customID string, values ...string) (*Interaction, error) {
	return a.act(m.ChannelID, func(in *Interaction) (object, error) {
		c, err := in.use(m, Select, customID)
		if err != nil {
			return nil, err
		}
		if least, most := c.Picks(); len(values) < least || len(values) > most {
			return nil, fmt.Errorf("pick %d to %d options, not %d", least, most, len(values))
		}
		for i, v := range values {
			offered := slices.ContainsFunc(c.Options, func(o SelectOption) bool { return o.Value == v })
			if !offered || slices.Contains(values[:i], v) {
				return nil, badInput("gone", "%q is not on offer, or is picked twice", v)
			}
		}
		if now, key := a.s.messages[m.ID], a.userID+customID; now != nil && now.picked != nil && now.Content == m.Content && reflect.DeepEqual(now.Components, m.Components) {
			if now.picked[key] == fmt.Sprint(values) {
				return nil, errors.New("picking the same again sends nothing, until the message is edited")
			}
			now.picked[key] = fmt.Sprint(values)
		}
		return object{"component_type": Select, "custom_id": customID, "values": list(values)}, nil
	})
}

// use makes the interaction one with a control of m.
func (in *Interaction) use(m Message, kind ComponentType, customID string) (Component, error) {
	if !m.VisibleTo(in.userID) {
		return Component{}, errors.New("this user cannot see that message")
	}
	in.kind, in.source = componentUse, &m
	for _, c := range m.Controls() {
		if c.Type == kind && c.CustomID == customID && !c.Disabled {
			return c, nil
		}
	}
	return Component{}, badInput("gone", "the message has no such enabled control: %q", customID)
}

// act sends the interaction that fill completes and gives the data for.
func (a Actor) act(channelID string, fill func(*Interaction) (object, error)) (*Interaction, error) {
	in := &Interaction{s: a.s, userID: a.userID, channelID: channelID, acked: make(chan struct{})}
	sessions, err := a.s.open(in, fill)
	if err != nil {
		return nil, err
	}
	if err := a.s.dispatch(sessions, "INTERACTION_CREATE", in.payload); err != nil {
		return nil, err
	}
	return in, nil
}
