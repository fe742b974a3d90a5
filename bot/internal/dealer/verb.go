package dealer

import (
	"encoding"
	"errors"
	"reflect"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
)

// Verb names what a control does, and A is its arguments. They travel by position,
// in the order of A's fields, and posted controls must work for ever: so a verb's
// name never changes, and A only grows at the end. A field that an older control
// lacks is zero.
//
// A is a number, a bool, a string, a type with MarshalText, or a struct or array of
// these with exported fields. It may end in a slice, which takes all that is left.
// Last fields tagged `call:"omitempty"` are left out when zero. A field of type
// [Form] takes no position.
type Verb[A any] string

// Call is a verb and its arguments, as they travel in a control.
type Call string

// With is the call with some arguments.
func (v Verb[A]) With(args A) Call { return Call(v) + Args(args) }

// Call is the call with no arguments, which its handler gets as the zero A.
func (v Verb[A]) Call() Call { return Call(v) }

// Args is arguments without a verb, for an option of a Checklist to add to its call.
func Args[A any](args A) Call {
	var call strings.Builder
	needed := 0
	walk(reflect.ValueOf(&args).Elem(), false, func() bool { return false }, func(v reflect.Value, omitEmpty bool) {
		if v.Type() == reflect.TypeFor[Form]() {
			return
		}
		word := strings.ReplaceAll(writeArg(v), "%", "%25")
		call.WriteString("." + strings.ReplaceAll(strings.ReplaceAll(word, ".", "%2E"), render.SlotMark, "%23"))
		if !omitEmpty || !v.IsZero() {
			needed = call.Len()
		}
	})
	return Call(call.String()[:needed])
}

// readArgs is the reverse of Args.
func readArgs[A any](words []string, form Form) (args A, err error) {
	walk(reflect.ValueOf(&args).Elem(), false, func() bool { return len(words) > 0 }, func(v reflect.Value, _ bool) {
		if v.Type() == reflect.TypeFor[Form]() {
			v.Set(reflect.ValueOf(form))
		} else if len(words) > 0 {
			err, words = errors.Join(err, readArg(v, words[0])), words[1:]
		}
	})
	return args, err
}

// walk visits each argument of a value in order. A slice grows while more is true.
func walk(v reflect.Value, omitEmpty bool, more func() bool, visit func(v reflect.Value, omitEmpty bool)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			walk(value, omitEmpty || field.Tag.Get("call") == "omitempty", more, visit)
		}
	case reflect.Array, reflect.Slice:
		for i := 0; i < v.Len() || v.Kind() == reflect.Slice && more(); i++ {
			if i == v.Len() {
				v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			}
			walk(v.Index(i), omitEmpty, more, visit)
		}
	default:
		visit(v, omitEmpty)
	}
}

func writeArg(v reflect.Value) string {
	switch named, ok := reflect.TypeAssert[encoding.TextMarshaler](v); {
	case ok:
		word, _ := named.MarshalText() // a value that has no name is written as none
		return string(word)
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.Kind() == reflect.Bool:
		return kit.Either(v.Bool(), "1", "0")
	case v.Kind() == reflect.String:
		return v.String()
	}
	panic("dealer: an argument cannot be of type " + v.Type().String())
}

func readArg(v reflect.Value, word string) (err error) {
	switch named, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); {
	case word == "":
	case ok:
		err = named.UnmarshalText([]byte(word))
	case v.CanInt():
		var n int64
		n, err = strconv.ParseInt(word, 10, min(v.Type().Bits(), 32))
		v.SetInt(n)
	case v.CanUint():
		var n uint64
		n, err = strconv.ParseUint(word, 10, v.Type().Bits())
		v.SetUint(n)
	case v.Kind() == reflect.Bool:
		v.SetBool(word == "1")
	default:
		v.SetString(word)
	}
	return err
}

// verb is a Verb with its handler.
type verb struct {
	name, rules string
	run         func(i *Interaction, words []string) (render.Screen, error)
}

// Handle routes the verb to a handler.
func (v Verb[A]) Handle(h Handler[A]) Route {
	return verb{name: string(v), run: func(i *Interaction, words []string) (render.Screen, error) {
		args, err := readArgs[A](words, i.raw.Options)
		if err != nil {
			return render.Screen{}, i.Refuse("refusal.unknown-control")
		}
		return h(i, args)
	}}
}

func (v verb) register(d *Dealer, rules string) {
	if _, taken := d.verbs[v.name]; taken {
		panic("dealer: two verbs are named " + v.name)
	}
	v.rules = rules
	d.verbs[v.name] = v
}

func (i *Interaction) runControl() (render.Screen, error) {
	control, name, words, ok := parseControl(i.raw.CustomID, i.raw.Values)
	v, known := i.d.verbs[name]
	if !ok || !known {
		return render.Screen{}, i.Refuse("refusal.unknown-control")
	}
	i.control, i.rules = control, v.rules
	return v.run(i, words)
}
