// The page: a channel and two seats, kept in step with the stand-in.
import { CommandBox } from "./command.js";
import { el } from "./dom.js";
import { refreshTimes } from "./markdown.js";
import { drawMessage, openForm } from "./message.js";

async function request(url, body) {
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// Log redraws only the messages that changed, so an open menu stays open.
class Log {
  #drawn = new Map();
  #following = true;

  constructor(node) {
    this.node = node;
    this.hint = node.querySelector(".hint");
    let top = 0;
    node.onscroll = () => {
      const atEnd = node.scrollHeight - node.scrollTop - node.clientHeight < 40;
      this.#following = atEnd || this.#following && node.scrollTop >= top;
      top = node.scrollTop;
    };
    node.addEventListener("load", () => this.#follow(), true); // a picture makes its message taller
    new ResizeObserver(() => this.#follow()).observe(node);
  }

  show(messages, draw) {
    const before = this.#drawn;
    this.#drawn = new Map(messages.map(m => {
      const key = JSON.stringify(m);
      return [key, before.get(key) ?? draw(m)];
    }));
    for (const [key, node] of before) if (!this.#drawn.has(key)) node.remove();
    let previous = this.hint;
    for (const node of this.#drawn.values()) {
      if (previous.nextSibling !== node) previous.after(node);
      previous = node;
    }
    this.hint.hidden = messages.length > 0;
    this.#follow();
  }

  toEnd() {
    this.#following = true;
    this.#follow();
  }

  #follow() {
    if (this.#following) this.node.scrollTop = this.node.scrollHeight;
  }
}

class Seat {
  constructor(player, table, commands) {
    this.id = player.id;
    this.dm = player.dm.id;
    this.table = table;
    const pane = document.querySelector("#seat").content.firstElementChild.cloneNode(true);
    Object.assign(pane, { id: player.name, ariaLabel: `${player.name}'s DM` }).classList.add(player.name);
    pane.querySelector("h2").append(player.name, el("small", {}, "DM with the dealer"));
    document.querySelector("main").append(pane);
    this.log = new Log(pane.querySelector(".log"));
    this.error = pane.querySelector(".error");
    this.where = pane.querySelector(".command select");
    this.language = pane.querySelector(".language");
    this.language.value = player.locale === "fr" ? "fr" : "en-US";
    this.language.onchange = () => this.attempt(() => this.send("language", { locale: this.locale() }));
    this.box = new CommandBox(pane.querySelector("form"), commands, this);
    Object.assign(this.box.input, { placeholder: `Type / as ${player.name}`, ariaLabel: `${player.name}'s command` });
    this.tapper = el("input", { type: "radio", name: "tapper" });
    document.querySelector("#tapper").append(el("label", { className: player.name }, this.tapper, player.name));
  }

  locale() { return this.language.value; }
  users() { return this.table.users(); }

  async send(route, fields) {
    const channel = this.where.value === "dm" ? this.dm : this.table.chooser.value;
    const answer = await request("/" + route, { player: this.id, channel, ...fields });
    if (answer.form) openForm(answer.form, args => this.send("submit", { control: answer.form.id, args }));
    return answer;
  }

  // attempt does something as this player, and shows why if it fails.
  async attempt(work) {
    this.error.textContent = "";
    this.tapper.checked = true;
    this.table.log.toEnd();
    this.log.toEnd();
    document.body.dataset.pending++;
    await work().catch(failure => {
      this.error.textContent = failure.message;
      this.error.scrollIntoView({ block: "nearest" });
    });
    document.body.dataset.pending--;
  }
}

class Table {
  constructor(view, commands) {
    this.pane = document.querySelector("#channel");
    this.log = new Log(this.pane.querySelector(".log"));
    this.chooser = this.pane.querySelector("select");
    this.chooser.onchange = () => {
      this.show(this.view);
      this.log.toEnd();
    };
    this.seats = view.players.map(player => new Seat(player, this, commands));
    this.seats[0].tapper.checked = true;
    for (const hint of document.querySelectorAll("[data-line]")) hint.onclick = () => this.seats[0].box.type(hint.dataset.line);
    this.show(view);
  }

  users() { return [...this.view.players, { id: this.view.dealerId, name: "dealer" }]; }

  show(view) {
    this.view = view;
    // Threads are only ever added. A new one is where the game has gone.
    for (const c of view.channels.slice(this.chooser.length)) this.chooser.append(el("option", { value: c.id, selected: true }, c.name));
    this.chooser.hidden = view.channels.length < 2;
    const channel = view.channels[this.chooser.selectedIndex];
    const names = new Map([...this.users(), ...view.channels].map(named => [named.id, named.name]));
    const draw = m => drawMessage(m, names, (route, fields) => {
      const seat = this.seats.find(s => m.onlyFor ? s.id === m.onlyFor : s.tapper.checked);
      seat.attempt(() => seat.send(route, { message: m.id, ...fields }));
    });
    this.pane.querySelector("h2").textContent = "# " + channel.name;
    this.log.show(channel.messages, draw);
    view.players.forEach((player, i) => this.seats[i].log.show(player.dm.messages, draw));
    document.body.dataset.cursor = view.cursor;
  }
}

// The body's data says how many actions await the bot, and which change is on show.
document.body.dataset.pending = 0;
setInterval(refreshTimes, 10_000);
try {
  const table = new Table(await request("/view"), await request("/commands"));
  for (;;) table.show(await request("/view?after=" + table.view.cursor));
} finally {
  document.querySelector("#offline").hidden = false;
}
