package store

import (
	"path/filepath"
	"testing"
	"time"
)

func (fx *fixture) photoKeys(tx *Tx) (n int) {
	for range tx.scan(bucketPhotoData, nil) {
		n++
	}
	return n
}

func TestAPhotosBytesGoWithItsName(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) {
		fx.is(tx.PutPhoto("club", "a", "alice", []byte("replaced")), nil)
		fx.is(tx.PutPhoto("club", "a", "alice", []byte("same")), nil)
		fx.is(tx.PutPhoto("club2", "a", "bob", []byte("same")), nil)
		p, _ := tx.Photo("club", "a")
		fx.is(tx.RenamePhoto(p, "b"), nil)
		equal(fx, fx.photoKeys(tx), 2)

		fx.is(tx.DeletePhotos("club", ""), nil)
		equal(fx, fx.photoKeys(tx), 1)
		equal(fx, string(tx.PhotoData(p.Digest)), "same")
		fx.is(tx.Erase("bob", time.Time{}), nil)
		equal(fx, tx.hasAny(bucketPhotos) || tx.hasAny(bucketPhotoData), false)
	})
}

func TestACopyIsCheckedForItsPhotos(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) { fx.is(tx.PutPhoto("club", "a", "alice", []byte{0xff, 0xd8}), nil) })
	fx.is(save(t.Context(), filepath.Join(t.TempDir(), "sound.db"), fx.copyTo), nil)
	fx.in(func(tx *Tx) {
		p, _ := tx.Photo("club", "a")
		fx.is(tx.write(bucketPhotoData, p.dataKey(), []byte{0xff, 0}), nil)
	})
	fx.is(save(t.Context(), filepath.Join(t.TempDir(), "altered.db"), fx.copyTo), errDamaged)
}
