package store

import (
	"encoding/binary"
	"os"

	"go.etcd.io/bbolt"
)

// Where bbolt keeps things in the pages of a tree, in bytes.
const (
	branchFlag, leafFlag, bucketFlag = 0x01, 0x02, 0x01
	elementSize, atChild             = 16, 8
	atKey, atKeySize                 = 4, 8
	bucketHeaderSize                 = 16
)

// checkPages makes sure that the pages form a tree. bbolt follows a page that leads
// back to itself until the stack overflows, which nothing can recover from.
func checkPages(tx *bbolt.Tx, file *os.File) error {
	order, size := binary.NativeEndian, uint64(tx.DB().Info().PageSize)
	wrong := damaged("its pages do not fit together")
	read := func(at, length uint64) []byte {
		data := make([]byte, length)
		_, _ = file.ReadAt(data, int64(at)) // what is missing is zeros, which no page starts with
		return data
	}
	seen := make([]bool, uint64(tx.Size())/size)
	for todo := []uint64{uint64(tx.Cursor().Bucket().Root())}; len(todo) > 0; todo = todo[1:] {
		id := todo[0]
		if id >= uint64(len(seen)) || seen[id] || len(todo) > len(seen) {
			return wrong
		}
		seen[id] = true
		header := read(id*size, atBody)
		flags, count := order.Uint16(header[atFlags:]), uint64(order.Uint16(header[atCount:]))
		if flags != leafFlag && (flags != branchFlag || count == 0) {
			return wrong
		}
		elements := read(id*size+atBody, count*elementSize)
		for i := range count {
			e := elements[i*elementSize:]
			if flags == branchFlag {
				todo = append(todo, order.Uint64(e[atChild:]))
			} else if order.Uint32(e)&bucketFlag != 0 {
				at := id*size + atBody + i*elementSize + uint64(order.Uint32(e[atKey:])) + uint64(order.Uint32(e[atKeySize:]))
				bucket := read(at, bucketHeaderSize+atBody)
				if root := order.Uint64(bucket); root != 0 {
					todo = append(todo, root)
				} else if order.Uint16(bucket[bucketHeaderSize+atFlags:]) != leafFlag { // a small bucket holds its one page
					return wrong
				}
			}
		}
	}
	return nil
}
