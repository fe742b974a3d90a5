// The page: a channel and two seats, kept in step with the stand-in.
import { el } from "./dom.js";
import { nameIn, pathIn, runnable } from "./line.js";
import { Log } from "./log.js";
import { inline, refreshTimes } from "./markdown.js";
import { drawMessage } from "./message.js";
import { request } from "./request.js";
import { Seat } from "./seat.js";
import { localeFor, pageLocale, say, translate } from "./words.js";

class Table {
  constructor(view, commands) {
    this.view = view;
    this.commands = runnable(commands);
    this.pane = document.querySelector("#channel");
    this.log = new Log(this.pane.querySelector(".log"));
    this.chooser = document.querySelector("#chooser");
    this.chooser.onchange = () => {
      this.show(this.view);
      this.log.toEnd();
    };
    this.seats = view.players.map(player => new Seat(player, this, commands));
    this.tapper = document.querySelector("#tapper");
    this.tapper.append(el("option", { value: "" }), ...this.seats.map(s => el("option", { value: s.id }, say("tapper.as", s.name))));
    this.current = this.seats[0];
    this.#drawHint();

    // The page opens where the dealer last posted, at the side being asked.
    const lastID = c => c.messages.at(-1)?.id ?? "";
    this.#listChannels();
    this.chooser.value = view.channels.reduce((a, b) => lastID(b) >= lastID(a) ? b : a).id;
    this.turnTo(this.#actor());
    this.show(view);
    for (const { log } of [this, ...this.seats]) log.toEnd();
  }

  users() { return [...this.view.players, { id: this.view.dealerId, name: say("dealer").toLowerCase() }]; }

  // turnTo makes a seat the one that a phone shows, and that acts when both could.
  turnTo(seat) {
    this.current = seat;
    for (const s of this.seats) {
      s.pane.classList.toggle("current", s === seat);
      s.tab.ariaPressed = String(s === seat);
    }
    this.#showAsked();
  }

  show(view) {
    this.view = view;
    this.#listChannels();
    const channel = this.#channel(), names = this.#names();
    const draw = m => {
      const seat = control => this.seats.find(s => s.id === (m.onlyFor || this.tapper.value)) ?? this.#actor(control);
      const use = (route, fields) => {
        const by = seat(fields.control);
        by.attempt(() => by.send(route, { message: m.id, ...fields }));
      };
      return this.#withChips(drawMessage(m, names, use), seat);
    };
    this.pane.querySelector("h2").textContent = "# " + channel.name;
    this.log.show(channel.messages, draw);
    view.players.forEach((player, i) => this.seats[i].log.show(player.dm.messages, draw));
    this.#showAsked();
    document.body.dataset.cursor = view.cursor;
  }

  #channel() { return this.view.channels[this.chooser.selectedIndex]; }

  #names() {
    return new Map([
      ...[...this.users(), ...this.view.channels].map(named => [named.id, named.name]),
      ...this.commands.map(c => ["/" + c.path, pathIn(pageLocale(), c)]),
    ]);
  }

  // Threads are only ever added. A new one is where the game has gone.
  #listChannels() {
    const { channels } = this.view;
    for (const c of channels.slice(this.chooser.length)) this.chooser.append(el("option", { value: c.id, selected: true }, "# " + c.name));
    this.chooser.hidden = channels.length < 2;
  }

  // actor is the seat that a control in the channel is meant for: the side that its
  // id, "game:side:…", names, or else a side being asked.
  #actor(control = "") {
    const { sides, asked } = this.#channel();
    const meant = { a: sides[0], b: sides[1] }[control.split(":")[1]] ?? asked ?? [];
    return [this.current, ...this.seats].find(s => meant.includes(s.id)) ?? this.current;
  }

  // A player chosen by hand taps until the question moves on.
  #showAsked() {
    const asked = this.#channel().asked ?? [];
    if (this.asked !== asked.join()) [this.asked, this.tapper.value] = [asked.join(), ""];
    this.tapper.options[0].textContent = say("tapper.asked", this.#actor().name);
    for (const s of this.seats) s.markAsked(asked.includes(s.id));
  }

  // withChips makes a command's mention start that command, in the box of seat().
  #withChips(node, seat) {
    for (const chip of node.querySelectorAll("[data-path]")) {
      chip.onclick = () => {
        const by = seat(), command = this.commands.find(c => c.path === chip.dataset.path);
        this.turnTo(by);
        by.box.type(command ? pathIn(by.locale(), command) + " " : chip.textContent);
      };
    }
    return node;
  }

  #drawHint() {
    const [alice, bob] = this.seats, open = this.commands.find(c => c.path === "game new"), locale = pageLocale();
    const line = `${pathIn(locale, open)} ${nameIn(locale, open.options.find(o => o.name === "opponent"))}:${bob.name}`;
    const onclick = () => {
      this.turnTo(alice);
      alice.box.type(line);
    };
    const hint = id => this.#withChips(el("p", {}, inline(say(id), this.#names())), () => this.current);
    this.log.hint.append(hint(this.view.resumed ? "hint.saved" : "hint.help"),
      el("p", {}, say("hint.new"), " ", el("button", { className: "mention", onclick }, line)));
  }
}

// start opens the table in the language chosen for it, or else in the browser's.
async function start() {
  const first = await request("/view");
  const setLanguage = locale => request("/table-language", { player: first.players[0].id, locale });
  if (!first.locale) await setLanguage(pageLocale());
  const view = await request("/view"), language = document.querySelector("#language");
  speak(language.value = localeFor([view.locale]));
  language.onchange = () => setLanguage(language.value).then(() => location.reload());
  return new Table(view, await request("/commands"));
}

function speak(locale) {
  document.documentElement.lang = locale;
  translate(document);
}

// The body's data says how many actions await the bot, and which change is on show.
document.body.dataset.pending = 0;
speak(localeFor(navigator.languages));
setInterval(refreshTimes, 10_000);
try {
  const table = await start();
  for (;;) table.show(await request("/view?after=" + table.view.cursor));
} finally {
  document.querySelector("#offline").hidden = false;
}
