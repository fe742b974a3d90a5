package dealer

import (
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

// Handler answers a command with its options, or a verb with its arguments. Its
// screen is the private reply, and may be empty for a tap. An error is a refusal.
//
// Most handlers are one transaction, made by [Reads] or [Writes]. One that needs the
// network, or several transactions, is written out with the methods of [Interaction].
type Handler[A any] func(i *Interaction, args A) (render.Screen, error)

// None is the arguments of a verb, or the options of a command, that has none.
type None = struct{}

// Reads is a handler that answers at once, and changes nothing.
func Reads[A any](fn func(*Request, A) (render.Screen, error)) Handler[A] {
	return func(i *Interaction, args A) (render.Screen, error) {
		return i.Read(func(r *Request) (render.Screen, error) { return fn(r, args) })
	}
}

// Writes is a handler whose changes are saved together, or on an error not at all.
func Writes[A any](fn func(*Request, A) (render.Screen, error)) Handler[A] {
	return func(i *Interaction, args A) (render.Screen, error) {
		return i.Write(func(r *Request) (render.Screen, error) { return fn(r, args) })
	}
}

// Slow acknowledges first, for a handler that reads but may miss Discord's deadline.
func Slow[A any](h Handler[A]) Handler[A] {
	return func(i *Interaction, args A) (render.Screen, error) {
		if err := i.acknowledge(); err != nil {
			return render.Screen{}, err
		}
		return h(i, args)
	}
}

// ForPlayer lets only a player of the request's game through to fn.
func ForPlayer[A any](fn func(*PlayerRequest, A) (render.Screen, error)) func(*Request, A) (render.Screen, error) {
	return func(r *Request, args A) (render.Screen, error) {
		p, err := r.AsPlayer()
		if err != nil {
			return render.Screen{}, err
		}
		return fn(p, args)
	}
}

// Plays is a handler that writes one action for the user's side.
func Plays[A any](choose func(*PlayerRequest, A) (table.Action, error)) Handler[A] {
	return Writes(ForPlayer(func(p *PlayerRequest, args A) (render.Screen, error) {
		action, err := choose(p, args)
		if err != nil {
			return render.Screen{}, err
		}
		return p.Play(action)
	}))
}

// Play is the handler of a verb or a command whose arguments are the action itself.
func Play[A table.Action](i *Interaction, action A) (render.Screen, error) {
	return Writes(ForPlayer((*PlayerRequest).Play))(i, action)
}

// Via adapts a function that works from a game's own wrapper of a player's request.
func Via[P, A, R any](wrap func(*PlayerRequest) P, fn func(P, A) (R, error)) func(*PlayerRequest, A) (R, error) {
	return func(p *PlayerRequest, args A) (R, error) { return fn(wrap(p), args) }
}
