package standin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Modal is a form that the bot has opened for one user.
type Modal struct {
	CustomID, Title string
	// Inputs are its text inputs and selects, each with the Label and Description of
	// the label around it. A select's Value is that of its default option.
	Inputs []Component
	from   *Interaction
}

func (v *validator) modal(customID, title string, labels []Component) {
	v.text("a modal's custom_id", customID, 1, 100)
	v.text("a modal's title", title, 1, 45)
	v.count("the number of a modal's components", len(labels), 1, 5)
	ids := map[string]bool{}
	for _, label := range labels {
		c := or(label.Component, Component{})
		v.that(label.Type == Label, "a modal holds labels: rows are deprecated there")
		v.text("a label", label.Label, 1, 45)
		v.text("a label's description", label.Description, 0, 100)
		v.that(c.Type == TextInput || c.Type == Select || c.Type == FileUpload, "a label holds one text input, select or upload")
		v.that(c.Label == "" && !c.Disabled, "a control in a label cannot be disabled or have a label of its own")
		least, _ := c.Picks()
		v.that(least > 0 || !or(c.Required, true), "a required select or upload needs min_values of 1 or more")
		v.control(c, ids)
	}
}

// inputs takes each control out of its label.
func inputs(labels []Component) []Component {
	var all []Component
	for _, label := range labels {
		c := or(label.Component, Component{})
		c.Label, c.Description = label.Label, label.Description
		if at := slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Default }); at >= 0 {
			c.Value = c.Options[at].Value
		}
		all = append(all, c)
	}
	return all
}

// Submit sends a modal back, with values by the inputs' custom ids. A select takes
// an option's value, or "" for none. An input left out keeps what it was filled with.
// An upload's Option is the custom id of its input.
func (a Actor) Submit(modal *Modal, values map[string]string, uploads ...Upload) (*Interaction, error) {
	if modal == nil || modal.from == nil || modal.from.userID != a.userID {
		return nil, errors.New("this user has no such form open")
	}
	for id := range values {
		if !slices.ContainsFunc(modal.Inputs, func(c Component) bool { return c.CustomID == id }) {
			return nil, fmt.Errorf("the form has no field %q", id)
		}
	}
	return a.act(modal.from.channelID, func(in *Interaction) (object, error) {
		in.kind, in.source = modalSubmit, modal.from.source
		var labels []object
		files := object{}
		for n, c := range modal.Inputs {
			if v, given := values[c.CustomID]; given {
				c.Value = v
			}
			if c.Type == FileUpload {
				c.Value = ""
				if at := slices.IndexFunc(uploads, func(u Upload) bool { return u.Option == c.CustomID }); at >= 0 && len(uploads[at].Data) <= maxFileSize {
					f := a.s.hosted(File{Name: uploads[at].Name, Data: uploads[at].Data})
					in.uploads, files[f.ID], c.Value = append(in.uploads, f), wireFile(f), f.ID
				}
			}
			input, err := c.submitted()
			if err != nil {
				return nil, err
			}
			labels = append(labels, object{"type": Label, "id": 2*n + 1, "component": input})
		}
		data := object{"custom_id": modal.CustomID, "components": labels}
		if len(files) < len(uploads) {
			return nil, errors.New("the form does not take that file")
		} else if len(files) > 0 {
			data["resolved"] = object{"attachments": files}
		}
		return data, nil
	})
}

// submitted is an input as it comes back, if the client would let its Value through.
func (c Component) submitted() (object, error) {
	leftEmpty := c.Value == "" && !or(c.Required, true)
	if c.Type == FileUpload {
		if c.Value == "" && !leftEmpty {
			return nil, fmt.Errorf("%q takes a file of up to %d MB", c.Label, maxFileSize>>20)
		}
		return object{"type": FileUpload, "custom_id": c.CustomID, "values": list(strings.Fields(c.Value))}, nil
	}
	if c.Type == Select {
		picked := []string{}
		if slices.ContainsFunc(c.Options, func(o SelectOption) bool { return o.Value == c.Value }) {
			picked = append(picked, c.Value)
		} else if !leftEmpty {
			return nil, fmt.Errorf("%q takes one of its options, not %q", c.Label, c.Value)
		}
		return object{"type": Select, "custom_id": c.CustomID, "values": picked}, nil
	}
	least, most := 1, or(c.MaxLength, 4000)
	if n := length(c.Value); n > most || n < least && !leftEmpty {
		return nil, fmt.Errorf("%q takes %d to %d characters", c.Label, least, most)
	}
	return object{"type": TextInput, "custom_id": c.CustomID, "value": c.Value}, nil
}
