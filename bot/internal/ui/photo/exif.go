package photo

import (
	"bytes"
	"encoding/binary"
)

const exifPrefix = "Exif\x00\x00"

// An orientation leads from an upright picture to the stored one: swap the axes, then mirror them.
type orientation struct{ swap, mirrorX, mirrorY bool }

// orientations is indexed by the value of EXIF's tag.
var orientations = [9]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorY: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorX: true},
}

// exifOrientation reads the tag from the first directory. A picture without a sound one is upright.
// imaging.AutoOrientation would copy the whole picture, and reads only JPEG.
func exifOrientation(exif []byte) orientation {
	const tag, entrySize = 0x0112, 12
	tiff := bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := order.Uint32(tiff[4:])
	if int64(start) > int64(len(tiff)-2) {
		return orientation{}
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value < len(orientations) {
			return orientations[value]
		}
	}
	return orientation{}
}
