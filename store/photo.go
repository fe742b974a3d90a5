package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"warpdealer/engine/table"
)

// Photo describes a picture that a server keeps under a name. Its bytes are stored
// once for each name, and go with it, so none is ever left behind.
type Photo struct {
	Server string       `json:"server"`
	Name   string       `json:"name"`
	Giver  table.UserID `json:"giver"`
	Digest string       `json:"digest"`
	Size   int          `json:"size"`
}

func photoKey(server, name string) []byte { return append(key(server), name...) }

func (p Photo) dataKey() []byte { return append(key(p.Digest), photoKey(p.Server, p.Name)...) }

func photoDigest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// PutPhoto keeps a picture, in the place of any other of that name.
func (tx *Tx) PutPhoto(server, name string, giver table.UserID, data []byte) error {
	if err := tx.DeletePhoto(server, name); err != nil {
		return err
	}
	p := Photo{server, name, giver, photoDigest(data), len(data)}
	return errors.Join(put(tx, bucketPhotos, photoKey(server, name), p), tx.write(bucketPhotoData, p.dataKey(), data))
}

// RenamePhoto moves a picture to another name, in the place of any that has it.
func (tx *Tx) RenamePhoto(p Photo, name string) error {
	data := tx.PhotoData(p.Digest)
	if data == nil {
		return ErrNotFound
	}
	return errors.Join(tx.DeletePhoto(p.Server, p.Name), tx.PutPhoto(p.Server, name, p.Giver, data))
}

// Photo describes the picture of a name. It is zero if there is none.
func (tx *Tx) Photo(server, name string) (Photo, error) {
	return getOrZero[Photo](tx, bucketPhotos, photoKey(server, name))
}

// PhotoData is the picture with a digest, or nil.
func (tx *Tx) PhotoData(digest string) []byte {
	if digest != "" {
		for _, data := range tx.scan(bucketPhotoData, key(digest)) {
			return bytes.Clone(data)
		}
	}
	return nil
}

// Photos lists a server's pictures whose names start with a prefix.
func (tx *Tx) Photos(server, prefix string) ([]Photo, error) {
	return tx.photos(photoKey(server, prefix), "")
}

// PhotosFrom lists the pictures that a user has given, on every server.
func (tx *Tx) PhotosFrom(giver table.UserID) ([]Photo, error) { return tx.photos(nil, giver) }

func (tx *Tx) photos(prefix []byte, giver table.UserID) ([]Photo, error) {
	var all []Photo
	for _, data := range tx.scan(bucketPhotos, prefix) {
		p, err := decode[Photo](bucketPhotos, data)
		if err != nil {
			return nil, err
		}
		if giver == "" || p.Giver == giver {
			all = append(all, p)
		}
	}
	return all, nil
}

// DeletePhoto removes the picture of a name, if there is one.
func (tx *Tx) DeletePhoto(server, name string) error {
	p, err := tx.Photo(server, name)
	if err != nil || p.Digest == "" {
		return err
	}
	return errors.Join(tx.remove(bucketPhotos, photoKey(server, name)), tx.remove(bucketPhotoData, p.dataKey()))
}

// DeletePhotos removes what Photos lists.
func (tx *Tx) DeletePhotos(server, prefix string) error {
	return tx.deletePhotos(tx.Photos(server, prefix))
}

func (tx *Tx) deletePhotos(all []Photo, err error) error {
	for _, p := range all {
		err = errors.Join(err, tx.DeletePhoto(p.Server, p.Name))
	}
	return err
}
