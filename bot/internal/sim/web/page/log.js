// A list of messages that keeps up with the bot.

// A click this soon after a message was drawn was aimed at what was there before.
const SETTLE_MS = 400;

const controlsOf = node => [...node.querySelectorAll("button:enabled, summary, input, a")];
const labelOf = control => (control.closest("label") ?? control).textContent;

// Log redraws only the messages that changed, and keeps their open menus and the focus.
export class Log {
  #drawn = new Map(); // by message id
  #following = true;
  #reply = null; // the id of the latest private reply, whose start stays in view
  #tapped = null; // the id of the message last clicked

  constructor(node) {
    this.node = node;
    this.hint = node.querySelector(".hint");
    this.top = 0;
    node.onscroll = () => {
      const atEnd = node.scrollHeight - node.scrollTop - node.clientHeight < 40;
      if (Math.abs(node.scrollTop - this.top) >= 1 && node.clientHeight) { // the reader's scroll, not #follow's
        this.#following = atEnd;
        this.#reply = null;
      }
      this.top = node.scrollTop;
    };
    node.addEventListener("click", event => this.#guard(event), true);
    node.addEventListener("load", () => this.#follow(), true); // a picture makes its message taller
    new ResizeObserver(() => this.#follow()).observe(node);
  }

  show(messages, draw) {
    const before = this.#drawn, focused = document.activeElement;
    const [focusedID] = [...before].find(([, old]) => old.node.contains(focused)) ?? [];
    this.#drawn = new Map(messages.map(m => {
      const old = before.get(m.id), json = JSON.stringify(m);
      if (old?.json === json) return [m.id, old];
      const node = draw(m);
      if (old) keepMenus(old.node, node);
      // A hand that keeps up further back answers no tap, and must not pull the log to itself.
      if (m.ephemeral && (!old || m.id === this.#tapped)) [this.#reply, this.#following, this.#tapped] = [m.id, true, null];
      return [m.id, { json, node, at: performance.now() }];
    }));
    for (const [id, old] of before) if (this.#drawn.get(id) !== old) old.node.remove();
    let previous = this.hint;
    for (const { node } of this.#drawn.values()) {
      if (previous.nextSibling !== node) previous.after(node);
      previous = node;
    }
    this.hint.hidden = messages.length > 0;
    if (focusedID && document.activeElement !== focused) this.#refocus(this.#drawn.get(focusedID)?.node ?? previous, focused);
    this.#follow();
  }

  toEnd() {
    [this.#reply, this.#following] = [null, true];
    this.#follow();
  }

  // With no control of the same label the message takes the focus, so that Enter makes no other play.
  #refocus(message, old) {
    const same = controlsOf(message).find(c => c.tagName === old.tagName && labelOf(c) === labelOf(old) && c.checkVisibility());
    (same ?? message).focus({ preventScroll: true });
  }

  #guard(event) {
    const [id, clicked] = [...this.#drawn].find(([, { node }]) => node.contains(event.target)) ?? [];
    this.#tapped = id;
    if (clicked && performance.now() - clicked.at < SETTLE_MS) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  #follow() {
    const reply = this.#drawn.get(this.#reply)?.node;
    if (this.#following) this.node.scrollTop = reply?.checkVisibility() ? reply.offsetTop : this.node.scrollHeight;
    this.top = this.node.scrollTop;
  }
}

// keepMenus opens and ticks the menus of a redrawn message as they were, if they offer the same.
function keepMenus(old, fresh) {
  for (const was of old.querySelectorAll("details[open]")) {
    const menu = [...fresh.querySelectorAll("details")].find(m => m.textContent === was.textContent);
    if (!menu) continue;
    menu.open = true;
    const ticks = was.querySelectorAll("input");
    menu.querySelectorAll("input").forEach((box, i) => {
      box.checked = ticks[i].checked;
      box.onchange();
    });
  }
}
