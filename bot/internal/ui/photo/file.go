package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

const (
	maxMemory = 3.1 * MaxPixels // bytes to decode one picture: a JPEG of MaxPixels, or an 8-bit PNG of 38 million
	maxScans  = 40              // each scan of a JPEG is a pass over the picture, and encoders write about ten
	minSide   = 16              // pixels
	maxStrip  = 25              // the ratio of a picture's sides
)

// A file is a picture that is within the limits, and not yet decoded.
type file struct {
	data           []byte
	decoder        func(io.Reader) (image.Image, error)
	pixels, memory int64
	orientation    orientation
}

// A header is what image.Config leaves out.
type header struct {
	bytesPerPixel float64 // while decoding
	exif          []byte
	scans         int
}

// inspect tells a file's format by its bytes, and checks its header against the limits.
func inspect(data []byte) (file, error) {
	at := func(i int, s string) bool { return len(data) >= i && bytes.HasPrefix(data[i:], []byte(s)) }
	switch {
	case at(0, "\xff\xd8\xff"):
		return measure(data, jpeg.DecodeConfig, jpeg.Decode, jpegHeader(data))
	case at(0, "\x89PNG\r\n\x1a\n"):
		return measure(data, png.DecodeConfig, png.Decode, pngHeader(data))
	case at(0, "RIFF") && at(8, "WEBP"):
		return measure(data, webp.DecodeConfig, webp.Decode, webpHeader(data))
	case at(4, "ftyphe"), at(4, "ftypmif1"), at(4, "ftypmsf1"), at(4, "ftypavi"):
		return file{}, Refusal{Reason: HEIC}
	case at(0, "%PDF"):
		return file{}, Refusal{Reason: PDF}
	case isZip(data):
		return file{}, Refusal{Reason: NestedZip}
	}
	return file{}, Refusal{Reason: UnknownFormat}
}

func measure(data []byte, config func(io.Reader) (image.Config, error), decoder func(io.Reader) (image.Image, error), h header) (file, error) {
	c, err := config(bytes.NewReader(data))
	pixels := int64(c.Width) * int64(c.Height)
	memory := float64(pixels) * h.bytesPerPixel
	switch short := min(c.Width, c.Height); {
	case err != nil || h.scans > maxScans:
		return file{}, Refusal{Reason: Damaged}
	case pixels > MaxPixels:
		return file{}, Refusal{Reason: TooManyPixels}
	case memory > maxMemory:
		return file{}, Refusal{Reason: TooMuchMemory}
	case short < minSide || max(c.Width, c.Height) > maxStrip*short:
		return file{}, Refusal{Reason: NoCards}
	}
	return file{data, decoder, pixels, int64(memory), exifOrientation(h.exif)}, nil
}

func (f file) decode() (image.Image, error) {
	img, err := f.decoder(bytes.NewReader(f.data))
	if err != nil {
		return nil, Refusal{Reason: Damaged}
	}
	return img, nil
}

// jpegHeader walks the segments as image/jpeg does, passing over whatever lies between them.
func jpegHeader(data []byte) (h header) {
	var samples float64
	var progressive, converted bool
	for i := 2; i+4 <= len(data); i++ {
		marker := data[i+1]
		if data[i] != 0xff || marker == 0 || marker == 0xff || marker >= 0xd0 && marker <= 0xd7 {
			continue
		}
		end := i + 2 + int(binary.BigEndian.Uint16(data[i+2:]))
		if marker == 0xd9 || end < i+4 || end > len(data) {
			break
		}
		switch body := data[i+4 : end]; {
		case marker >= 0xc0 && marker <= 0xc2 && len(body) >= 9 && samples == 0: // the frame
			area := func(sampling byte) float64 { return float64(max(1, (sampling>>4)*(sampling&15))) }
			for c := 7; c < len(body); c += 3 {
				samples += area(body[c]) / area(body[7])
			}
			progressive = marker == 0xc2
			converted = converted || body[5] == 4 || body[6] == 'R'
		case marker == 0xee && len(body) >= 12 && body[11] == 0: // Adobe's mark of RGB or CMYK
			converted = true
		case marker == 0xe1 && h.exif == nil && bytes.HasPrefix(body, []byte(exifPrefix)):
			h.exif = body
		case marker == 0xda:
			h.scans++
		}
		i = end - 1
	}
	h.bytesPerPixel = samples
	if progressive {
		h.bytesPerPixel += 4 * samples // every coefficient is kept, as an int32
	}
	if converted {
		h.bytesPerPixel += 4
	}
	return h
}

func pngHeader(data []byte) (h header) {
	const grey, palette = 0, 3
	var depth, colour, interlaced byte
	var transparent bool
	for rest := data[8:]; len(rest) >= 12; {
		n := binary.BigEndian.Uint32(rest)
		if int64(n) > int64(len(rest)-12) {
			break
		}
		switch kind, body := string(rest[4:8]), rest[8:8+n]; {
		case kind == "IHDR" && n == 13 && depth == 0:
			depth, colour, interlaced = body[8], body[9], body[12]
		case kind == "tRNS":
			transparent = true
		case kind == "eXIf":
			h.exif = body
		}
		rest = rest[12+n:]
	}
	h.bytesPerPixel = 4
	if colour == palette || colour == grey && !transparent {
		h.bytesPerPixel = 1
	}
	if depth == 16 {
		h.bytesPerPixel *= 2
	}
	if interlaced != 0 {
		h.bytesPerPixel *= 2 // each pass is a picture of its own
	}
	return h
}

func webpHeader(data []byte) (h header) {
	const lossy, lossless = 1.6, 6.5 // the second allows for a palette, which is unpacked into a copy
	h.bytesPerPixel = lossy
	for rest := data[12:]; len(rest) >= 8; {
		n := int(min(binary.LittleEndian.Uint32(rest[4:]), uint32(len(rest)-8)))
		switch string(rest[:4]) {
		case "VP8L":
			h.bytesPerPixel = max(h.bytesPerPixel, lossless)
		case "ALPH":
			h.bytesPerPixel = lossy + lossless + 1
		case "EXIF":
			h.exif = rest[8 : 8+n]
		}
		rest = rest[min(8+n+n%2, len(rest)):]
	}
	return h
}
