package armylist

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// element is a part of a generated list. It shares nothing with the reader's own types.
type element struct {
	tag, text string
	attrs     map[string]string
	children  []*element
}

func (e *element) add(tag string, attrs ...string) *element {
	child := &element{tag: tag, attrs: map[string]string{}}
	for pair := range slices.Chunk(attrs, 2) {
		child.attrs[pair[0]] = pair[1]
	}
	e.children = append(e.children, child)
	return child
}

// generate makes a list from an outline. Its first line is the force, and each other is
// a selection, indented by one space for each parent. After the name come any of
// "| number 2", "| custom NAME", "| rule NAME", "| profile NAME", "| unit T/LD" and "| level 3".
func generate(outline string) *element {
	root := new(element).add("roster", "name", "Test list", "gameSystemId", "9ea8-c89d-9104-ed03", "gameSystemName", "Warhammer 40k 2nd Edition")
	var parents []*element
	for line := range strings.Lines(outline) {
		parts := strings.Split(strings.TrimSuffix(line, "\n"), " | ")
		name := strings.TrimLeft(parts[0], " ")
		if parents == nil {
			parents = append(parents, root.add("force", "catalogueName", name))
		} else {
			parents = parents[:1+len(parts[0])-len(name)]
			parents = append(parents, parents[len(parents)-1].add("selection", "name", name, "number", "1", "type", "upgrade", "entryId", "1-1::2-2"))
		}
		for _, part := range parts[1:] {
			parents[len(parents)-1].describe(part)
		}
	}
	return root
}

func (e *element) describe(part string) {
	switch key, value, _ := strings.Cut(part, " "); key {
	case "number":
		e.attrs["number"] = value
	case "custom":
		e.attrs["customName"] = value
	case "rule":
		e.add("rule", "name", value)
	case "profile":
		e.add("profile", "name", value, "typeName", "Special Rule")
	case "level":
		e.add("profile", "name", "Psychic Level "+value, "typeName", "Unit Psychic Level").add("characteristic", "name", "Psychic Level").text = value
	case "unit":
		toughness, leadership, _ := strings.Cut(value, "/")
		p := e.add("profile", "name", e.attrs["name"], "typeName", "Unit")
		p.add("characteristic", "name", "T").text, p.add("characteristic", "name", "LD").text = toughness, leadership
	default:
		panic("unknown part of an outline: " + part)
	}
}

func (e *element) groups() map[string][]*element {
	groups := map[string][]*element{}
	for _, child := range e.children {
		groups[child.tag+"s"] = append(groups[child.tag+"s"], child)
	}
	return groups
}

func (e *element) writeXML(w *bytes.Buffer) {
	w.WriteString("<" + e.tag)
	for _, key := range slices.Sorted(maps.Keys(e.attrs)) {
		w.WriteString(" " + key + `="` + html.EscapeString(e.attrs[key]) + `"`)
	}
	if e.tag == "roster" {
		w.WriteString(` xmlns="http://www.battlescribe.net/schema/rosterSchema"`)
	}
	w.WriteString(">" + html.EscapeString(e.text))
	groups := e.groups()
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		fmt.Fprintf(w, "\n<%s>", group)
		for _, child := range groups[group] {
			child.writeXML(w)
		}
		fmt.Fprintf(w, "</%s>", group)
	}
	fmt.Fprintf(w, "</%s>", e.tag)
}

func (e *element) ros(encoding string) []byte {
	w := bytes.NewBufferString(`<?xml version="1.0" encoding="` + encoding + `" standalone="yes"?>` + "\n")
	e.writeXML(w)
	return w.Bytes()
}

func (e *element) object() map[string]any {
	object := map[string]any{}
	put := func(key, value string) {
		object[key] = value
		if n, err := strconv.Atoi(value); err == nil {
			object[key] = n
		}
	}
	for key, value := range e.attrs {
		put(key, value)
	}
	if e.text != "" {
		put("$text", e.text)
	}
	for group, children := range e.groups() {
		var array []any
		for _, child := range children {
			array = append(array, child.object())
		}
		object[group] = array
	}
	return object
}

// containers is a list in each form that it can arrive in.
func (e *element) containers() map[string][]byte {
	ros, asJSON := e.ros("UTF-8"), must(json.Marshal(map[string]any{"roster": e.object()}))
	return map[string][]byte{
		"ros": ros, "json": asJSON, "rosz": zipped(map[string][]byte{"list.ros": ros}),
		"zip from a Mac":  zipped(map[string][]byte{"a/": nil, "a/List.ROS": ros, "__MACOSX/a/._List.ros": {0}}),
		"ros with a BOM":  append([]byte("\ufeff"), ros...),
		"json with a BOM": append([]byte("\ufeff"), asJSON...),
		"UTF-16 ros":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(e.ros("UTF-16"))),
		"UTF-16 json":     must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(asJSON)),
	}
}

func zipped(files map[string][]byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range files {
		must(must(w.Create(name)).Write(data))
	}
	must(0, w.Close())
	return out.Bytes()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
