package standin

import "strconv"

// RestoreThread puts back a thread of an earlier Server, under its old id. It does
// nothing if the id is taken or is not a thread's, or if the parent is unknown.
func (s *Server) RestoreThread(id, parentID, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	parent := s.channels[parentID]
	if parent == nil || s.channels[id] != nil || !s.reserve(kindThread, id) {
		return
	}
	c := &channel{Channel: Channel{
		ID: id, Name: name, GuildID: parent.GuildID, Type: PublicThread, ParentID: parentID, OwnerID: s.AppID(),
	}}
	s.channels[id] = c
	s.threads[c.GuildID] = append(s.threads[c.GuildID], c)
}

// RestoreMessage puts back a message of an earlier Server at the end of its channel,
// with its old ids. That is no Change. It does nothing if the channel is unknown.
func (s *Server) RestoreMessage(m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channels[m.ChannelID]
	if c == nil || s.messages[m.ID] != nil || !s.reserve(kindMessage, m.ID) {
		return
	}
	old := m.Files
	m.OnlyFor, m.Files = c.UserID, nil
	for _, f := range old {
		s.reserve(kindFile, f.ID)
		f = s.hostedAs(f.ID, f)
		m.Files, s.files[f.ID] = append(m.Files, f), f
	}
	s.messages[m.ID], c.order = &m, append(c.order, m.ID)
}

// reserve keeps an id from being given out again, and reports whether it is of that kind.
func (s *Server) reserve(kind idKind, id string) bool {
	bits, err := strconv.ParseUint(id, 10, 64)
	n := bits>>22 - firstCount
	if err != nil || bits>>22 < firstCount || snowflake(kind, n) != id {
		return false
	}
	s.counters[kind] = max(s.counters[kind], n)
	return true
}
