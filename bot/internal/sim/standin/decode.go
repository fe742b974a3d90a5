package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"strings"
)

// field tells an absent key from a null or empty one, as an edit must.
type field[T any] struct {
	set   bool
	value T
}

func (f *field[T]) UnmarshalJSON(raw []byte) error {
	f.set = true
	return decodeStrict(raw, &f.value)
}

func (f field[T]) applyTo(target *T) {
	if f.set {
		*target = f.value
	}
}

func decodeStrict(raw []byte, into any) error {
	d := json.NewDecoder(bytes.NewReader(raw))
	d.DisallowUnknownFields()
	if err := d.Decode(into); err != nil {
		return err
	}
	if len(bytes.TrimSpace(raw[d.InputOffset():])) > 0 {
		return errors.New("text after the JSON body")
	}
	return nil
}

// decode reads a JSON or multipart body, and returns its JSON part.
func (c *call) decode(into any) ([]byte, error) {
	kind, params, err := mime.ParseMediaType(c.http.Header.Get("Content-Type"))
	payload := c.Body
	switch {
	case kind == "multipart/form-data":
		payload, err = c.readParts(params["boundary"])
	case kind != "application/json":
		err = errors.New("the Content-Type must be application/json or multipart/form-data")
	}
	if err != nil {
		return nil, err
	}
	if key := capitalisedKey(payload); key != "" {
		return nil, fmt.Errorf("unknown field %q", key)
	}
	return payload, decodeStrict(payload, into)
}

func (c *call) readParts(boundary string) ([]byte, error) {
	payload := []byte("{}")
	parts := multipart.NewReader(bytes.NewReader(c.Body), boundary)
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return payload, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		n, isFile := strings.CutPrefix(part.FormName(), "files[")
		switch {
		case part.FormName() == "payload_json":
			payload = data
		case isFile && part.FileName() != "":
			c.uploads = append(c.uploads, Upload{Option: strings.TrimSuffix(n, "]"), Name: part.FileName(), Data: data})
		default:
			return nil, fmt.Errorf("unknown part %q", part.FormName())
		}
	}
}

// capitalisedKey finds a key such as "Content", which encoding/json would match
// and Discord would ignore.
func capitalisedKey(payload []byte) string {
	for {
		before, after, found := bytes.Cut(payload, []byte(`":`))
		if !found {
			return ""
		}
		payload = after
		key := before[bytes.LastIndexByte(before, '"')+1:]
		inText, locale := bytes.HasSuffix(key, []byte(`\`)), bytes.Contains(key, []byte("-"))
		capital := bytes.ContainsFunc(key, func(r rune) bool { return 'A' <= r && r <= 'Z' })
		if capital && !inText && !locale {
			return string(key)
		}
	}
}
