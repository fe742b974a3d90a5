package game

import (
	"bytes"
	"compress/gzip"
	"io"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
)

// packed is a file that is kept gzipped as it is written. Its own buffer cannot fail.
type packed struct {
	gzip *gzip.Writer
	data bytes.Buffer
}

func newPacked() *packed {
	p := new(packed)
	p.gzip = gzip.NewWriter(&p.data)
	return p
}

func (p *packed) Write(data []byte) (int, error) { return p.gzip.Write(data) }

// open ends the writing, and reads the file from its start.
func (p *packed) open() io.Reader {
	_ = p.gzip.Close()
	r, _ := gzip.NewReader(bytes.NewReader(p.data.Bytes()))
	return r
}

// file is the plain file if that is small enough, and else the gzipped one.
func (p *packed) file(name, kind string) discord.File {
	if plain, _ := io.ReadAll(io.LimitReader(p.open(), render.MaxFile+1)); len(plain) <= render.MaxFile {
		return discord.File{Name: name, ContentType: kind, Data: plain}
	}
	return discord.File{Name: name + ".gz", ContentType: "application/gzip", Data: p.data.Bytes()}
}
