package privacy

// item is a row of the policy.
type item struct {
	// what and until are messages: what is stored, and for how long.
	what, until string
	// buckets and shelves name where it is stored. A test fails on one that no item names.
	buckets, shelves []string
}

func stored() []item {
	return []item{
		{"policy.item.profile", "policy.until.erased", []string{"users"}, nil},
		{"policy.item.games", "policy.until.games", []string{"games", "tables", "states", "log", "records", "boxes"}, nil},
		{"policy.item.indexes", "policy.until.game-goes", []string{"channels", "open", "members", "panels", "dirty", "due"}, []string{"nudge"}},
		{"policy.item.rosters", "policy.until.erased", []string{"personal"}, []string{"rosters", "last-roster", "roster-draft", "traits", "last-squads"}},
		{"policy.item.secrets", "policy.until.erased", nil, []string{"sealed-notes", "robots"}},
		{"policy.item.cards", "policy.until.erased", nil, []string{"notes", "imports"}},
		{"policy.item.photos", "policy.until.photos", []string{"photos", "photo-data"}, []string{"walks"}},
		{"policy.item.leagues", "policy.until.leagues", []string{"deadlines", "deadline-order"}, []string{"league", "league-setup"}},
		{"policy.item.missions", "policy.until.missions", nil, []string{"hulk-missions"}},
		{"policy.item.server", "policy.until.replaced", []string{"servers"}, []string{"settings", "deck", "casts", "note-number"}},
		{"policy.item.posts", "policy.until.posts", []string{"outbox"}, []string{"latest-post"}},
		{"policy.item.hands", "policy.until.hands", nil, []string{"open-hands"}},
		{"policy.item.repeats", "policy.until.repeats", []string{"seen"}, []string{"rolled-again"}},
		{"policy.item.bot", "policy.until.shutdown", []string{"meta"}, nil},
		{"policy.item.local", "policy.until.local", nil, []string{"local-message", "local-thread"}},
	}
}
