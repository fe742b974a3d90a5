package store

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
)

// residentKB is how much of the database's mapping is in the resident size.
func (r *rig) residentKB() (kB int) {
	maps, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		r.Skip("this system does not list a process's mappings")
	}
	_, mapping, _ := strings.Cut(string(maps), r.path)
	_, size, _ := strings.Cut(mapping, "\nRss:")
	_, err = fmt.Sscan(size, &kB)
	r.is(err, nil)
	return kB
}

func TestPagesThatWereReadLeaveTheResidentSize(t *testing.T) {
	r := newRig(t)
	r.db.NoSync = true
	const kB = 16 << 10
	old := bytes.Repeat([]byte("x"), kB<<10)
	read := func(tx *Tx) { equal(r, bytes.Equal(tx.read(bucketRecords, []byte("old")), old), true) }
	r.in(func(tx *Tx) { r.is(tx.write(bucketRecords, []byte("old"), old), nil) })
	r.in(read)
	before := r.residentKB()
	for range shedEvery {
		r.in(func(*Tx) {})
	}
	if after := r.residentKB(); before < kB || after > kB/2 {
		t.Errorf("%d kB were resident, and then %d", before, after)
	}
	r.in(read)
}
