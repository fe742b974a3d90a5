package photo

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"math/bits"
	"slices"

	"github.com/disintegration/imaging"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func exifOf(orientation int) []byte {
	o := byte(orientation)
	if o%2 == 0 {
		return []byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(o) + "\x00\x00\x00\x00\x00\x00secret")
	}
	return []byte("II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(o) + "\x00\x00\x00\x00\x00\x00\x00secret")
}

func jpegSegment(marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
}

func asJPEG(img image.Image, orientation int) []byte {
	var b bytes.Buffer
	must(0, jpeg.Encode(&b, img, &jpeg.Options{Quality: 85}))
	return slices.Insert(b.Bytes(), 2, jpegSegment(0xe1, append([]byte(exifPrefix), exifOf(orientation)...))...)
}

func pngChunk(kind string, body []byte) []byte {
	b := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(kind), body)
	return binary.BigEndian.AppendUint32(b, crc32.ChecksumIEEE(b[4:]))
}

func asPNG(img image.Image, orientation int) []byte {
	var b bytes.Buffer
	must(0, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, img))
	return slices.Insert(b.Bytes(), 33, pngChunk("eXIf", exifOf(orientation))...)
}

func riffChunk(kind string, body []byte) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(body))), body, make([]byte, len(body)%2))
}

// asWebP writes a lossless WebP with no compression, since x/image only reads the format.
func asWebP(img image.Image, orientation int) []byte {
	out, used := []byte{0x2f}, 8
	put := func(value, n int) {
		for i := range n {
			if used == 8 {
				out, used = append(out, 0), 0
			}
			out[len(out)-1] |= byte(value>>i&1) << used
			used++
		}
	}
	src := imaging.Clone(img)
	w, h := src.Rect.Dx()-1, src.Rect.Dy()-1
	put(w, 14)
	put(h, 14)
	put(0, 7)                                // no alpha, transform, cache or groups
	for _, unused := range []int{24, 0, 0} { // green, red and blue have 256 codes of 8 bits
		put(8<<1, 5)
		for _, length := range []int{0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1} {
			put(length, 3)
		}
		put(0, 1)
		for range 256 {
			put(1, 1)
		}
		put(0, unused)
	}
	put(255<<3|0b101, 11) // one alpha
	put(1, 4)             // one distance
	for p := range slices.Chunk(src.Pix, 4) {
		put(int(bits.Reverse32(uint32(p[1])<<24|uint32(p[0])<<16|uint32(p[2])<<8)), 24)
	}
	canvas := []byte{8, 0, 0, 0, byte(w), byte(w >> 8), 0, byte(h), byte(h >> 8), 0}
	return riffChunk("RIFF", slices.Concat([]byte("WEBP"),
		riffChunk("VP8X", canvas), riffChunk("VP8L", out), riffChunk("EXIF", exifOf(orientation))))
}

type zipped struct {
	name   string
	data   []byte
	claims uint64 // a false size, unless it is 0
}

func asZip(files ...zipped) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, f := range files {
		must(must(z.Create(f.name)).Write(f.data))
	}
	must(0, z.Close())
	var out bytes.Buffer
	z = zip.NewWriter(&out)
	for i, f := range must(zip.NewReader(bytes.NewReader(b.Bytes()), int64(b.Len()))).File {
		f.UncompressedSize64 = cmp.Or(files[i].claims, f.UncompressedSize64)
		must(0, z.Copy(f))
	}
	must(0, z.Close())
	return out.Bytes()
}

// jpegOf is only the header of a JPEG in three channels, whose first has the given sampling.
func jpegOf(frame byte, w, h int, sampling byte) []byte {
	return slices.Concat([]byte{0xff, 0xd8}, jpegSegment(0xe0, []byte("JFIF\x00")),
		jpegSegment(frame, []byte{8, byte(h >> 8), byte(h), byte(w >> 8), byte(w), 3, 1, sampling, 0, 2, 0x11, 1, 3, 0x11, 1}))
}

// pngOf is only the header of a PNG with alpha.
func pngOf(w, h uint32, depth, interlaced byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, w), h)
	return append([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, depth, 6, 0, 0, interlaced))...)
}

// webpOf is only the header of a lossless WebP.
func webpOf(w, h uint32) []byte {
	return riffChunk("RIFF", append([]byte("WEBP"), riffChunk("VP8L", binary.LittleEndian.AppendUint32([]byte{0x2f}, w-1|(h-1)<<14))...))
}
