package table

// PromptID names a prompt or a proposal. No two in a game are the same, undo or
// not. Zero is none.
type PromptID int

// Prompt is a question put to a side. It is answered once.
type Prompt struct {
	ID PromptID `json:"id,omitempty"`
	Question
}

func (t *Table) nextID() PromptID {
	t.s.LastID++
	return t.s.LastID
}

// prompt renews the prompt of each side whose question has changed.
func (t *Table) prompt() {
	for _, side := range Sides() {
		switch q := t.question(side); q {
		case t.s.Prompts[side].Question:
		case Question{}:
			t.s.Prompts[side] = Prompt{}
		default:
			t.s.Prompts[side] = Prompt{t.nextID(), q}
		}
	}
}

func (t *Table) question(side Side) Question {
	switch {
	case t.s.Stage == Playing:
		return t.game.Question(side)
	case t.s.Stage == SettingUp && !t.s.Ready[side]:
		return Question{Topic: topicReady, Round: t.s.Revision}
	}
	return Question{}
}
