package posted_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
)

// holds reports whether a check is true of a step. No check reads the bot's wording.
//
//	logs 1a KIND JSON        game 1's log gained this action of side a
//	offers CALL | CALL       the replies and posts have controls that start so
//	opens CALL               the answer is a form whose id starts so
//	fills FIELD=TEXT | ...   and whose fields hold these
//	keeps SHELF OWNER JSON   the store holds this value, of a user or "server"
//	lacks SHELF OWNER [JSON] it does not
//	posts                    the channel got a public post
//	answers                  there is only a private reply, and not that to an unknown verb
func (r *runner) holds(check string, c control, e effect) bool {
	public := slices.ContainsFunc(e.messages, func(m standin.Message) bool { return !m.Ephemeral })
	kind, rest, _ := strings.Cut(check, " ")
	subject, data, _ := strings.Cut(rest, " {")
	released := func(got json.RawMessage) bool {
		var want, have any
		if data != "" {
			r.must(json.Unmarshal([]byte("{"+data), &want))
			r.must(json.Unmarshal(got, &have))
		}
		return includes(have, want)
	}
	switch kind {
	case "logs":
		return slices.ContainsFunc(e.actions, func(a action) bool { return a.head() == subject && released(a.Action.Data) })
	case "offers":
		for want := range strings.SplitSeq(rest, " | ") {
			if !slices.ContainsFunc(e.calls(), func(call string) bool { return r.starts(call, want) }) {
				return false
			}
		}
		return true
	case "opens":
		return e.form != nil && r.starts(callOf(e.form.CustomID), rest)
	case "fills":
		for field := range strings.SplitSeq(rest, " | ") {
			if e.form == nil || !slices.ContainsFunc(e.form.Inputs, func(c standin.Component) bool { return c.CustomID+"="+c.Value == field }) {
				return false
			}
		}
		return true
	case "keeps", "lacks":
		return slices.ContainsFunc(e.shelves[subject], released) == (kind == "keeps")
	case "posts":
		return public
	case "answers":
		unknown := r.use(control{who: c.who, how: "tap", id: ":::::no-such-verb"})
		return !public && len(e.actions) == 0 && e.said() != "" && e.said() != unknown.said()
	}
	r.t.Fatalf("there is no check %q", kind)
	return false
}

// starts reports whether a call has the wanted verb and first arguments. If so,
// each $name among them takes the argument's value.
func (r *runner) starts(call, want string) bool {
	got, found := strings.Split(call, "."), map[string]string{}
	for i, word := range strings.Split(want, ".") {
		name, variable := strings.CutPrefix(word, "$")
		if i >= len(got) || !variable && got[i] != word {
			return false
		}
		if variable {
			found[name] = got[i]
		}
	}
	maps.Copy(r.variables, found)
	return true
}

// includes reports whether every key of want has its value in got, which may have
// more keys. A key that is left out counts as zero, and null wants it left out.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if !includes(object[key], value) {
				return false
			}
		}
		return true
	case []any:
		list, _ := got.([]any)
		return slices.EqualFunc(list, want, includes)
	}
	return got == want || got == nil && reflect.ValueOf(want).IsZero()
}
