package store

import "warpdealer/engine/table"

// Profile is what is needed to write to a user.
type Profile struct {
	// Language is that of their latest action, or empty.
	Language string `json:"language,omitempty"`
	// DM is the id of their channel with the bot, or empty.
	DM string `json:"dm,omitempty"`
}

// Profile loads a user's profile, which is empty for an unknown user.
func (tx *Tx) Profile(user table.UserID) (Profile, error) {
	return getOrZero[Profile](tx, bucketUsers, key(string(user)))
}

// EditProfile changes a user's profile.
func (tx *Tx) EditProfile(user table.UserID, edit func(*Profile)) error {
	was, err := tx.Profile(user)
	if err != nil {
		return err
	}
	now := was
	if edit(&now); now == was {
		return nil
	}
	return put(tx, bucketUsers, key(string(user)), now)
}
