package standin

import (
	"context"
	"slices"
)

// ChangeKind is what happened to a message.
type ChangeKind int

// The kinds of Change.
const (
	Created ChangeKind = iota + 1
	Edited
	Deleted
)

// Change is one entry of the feed. Seq counts from 1 and serves as a cursor.
type Change struct {
	Seq     int
	Kind    ChangeKind
	Message Message
}

type feed struct {
	changes []Change
	last    int
	grew    signal
}

func (f *feed) since(cursor int) []Change {
	n := min(max(f.last-cursor, 0), len(f.changes))
	return slices.Clone(f.changes[len(f.changes)-n:])
}

// Cursor is the Seq of the latest change, or 0.
func (s *Server) Cursor() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.feed.last
}

// Changes lists the changes after the cursor, everyone's secrets included:
// filter them with Message.VisibleTo.
func (s *Server) Changes(cursor int) []Change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.feed.since(cursor)
}

// WaitChanges is Changes, but waits until there is at least one.
func (s *Server) WaitChanges(ctx context.Context, cursor int) ([]Change, error) {
	if err := s.await(ctx, &s.feed.grew, func() bool { return s.feed.last > cursor }); err != nil {
		return nil, err
	}
	return s.Changes(cursor), nil
}

// Messages lists a channel's messages as the user sees them, oldest first.
func (s *Server) Messages(channelID, userID string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.liveChannel(channelID)
	if c == nil {
		return nil
	}
	var seen []Message
	for _, id := range c.order {
		if m := s.messages[id]; m != nil && m.VisibleTo(userID) {
			seen = append(seen, *m)
		}
	}
	return seen
}

// Message is the current version of a message.
func (s *Server) Message(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[id]
	return or(m, Message{}), m != nil
}

// DeleteMessage deletes a message, as a moderator would.
func (s *Server) DeleteMessage(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[id]; m != nil {
		s.record(Deleted, *m)
	}
}

// record is the one place where messages change.
func (s *Server) record(kind ChangeKind, m Message) {
	s.forget(m.ID)
	if kind != Deleted {
		s.messages[m.ID] = &m
		for _, f := range m.Files {
			s.files[f.ID] = f
		}
	}
	if kind == Created {
		c := s.channels[m.ChannelID]
		c.order = append(c.order, m.ID)
		if exceeds(len(c.order), s.opts.KeepMessages) {
			s.forget(c.order[0])
			c.order = c.order[1:]
		}
	}
	f := &s.feed
	f.last++
	change := Change{Seq: f.last, Kind: kind, Message: m}
	f.changes = append(f.changes, change)
	if exceeds(len(f.changes), s.opts.KeepChanges) {
		f.changes = f.changes[1:]
	}
	if s.opts.OnChange != nil {
		s.opts.OnChange(change)
	}
	f.grew.fire()
}

func (s *Server) forget(messageID string) {
	if m := s.messages[messageID]; m != nil {
		for _, f := range m.Files {
			delete(s.files, f.ID)
		}
		delete(s.messages, messageID)
	}
}

func exceeds(n, keep int) bool { return keep > 0 && n > keep }
