package store

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
)

// residentKB is how much of the database's mapping is in the resident size.
func (fx *fixture) residentKB() (kB int) {
	maps, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		fx.Skip("this system does not list a process's mappings")
	}
	_, mapping, _ := strings.Cut(string(maps), fx.path)
	_, size, _ := strings.Cut(mapping, "\nRss:")
	_, err = fmt.Sscan(size, &kB)
	fx.is(err, nil)
	return kB
}

func TestPagesThatWereReadLeaveTheResidentSize(t *testing.T) {
	fx := newFixture(t)
	fx.db.NoSync = true
	const kB = 16 << 10
	old := bytes.Repeat([]byte("x"), kB<<10)
	read := func(tx *Tx) { equal(fx, bytes.Equal(tx.read(bucketRecords, []byte("old")), old), true) }
	fx.in(func(tx *Tx) { fx.is(tx.write(bucketRecords, []byte("old"), old), nil) })
	fx.in(read)
	before := fx.residentKB()
	for range unmapEvery {
		fx.in(func(*Tx) {})
	}
	if after := fx.residentKB(); before < kB || after > kB/2 {
		t.Errorf("%d kB were resident, and then %d", before, after)
	}
	fx.in(read)
}
