// A player's command box, with its suggestions.
import { el } from "./dom.js";
import { descriptionIn, fold, isCalled, nameIn, parse, pathIn, quote, runnable } from "./line.js";
import { readUpload } from "./upload.js";
import { inEveryLanguage, say } from "./words.js";

const BOOLEAN = 5, USER = 6, ATTACHMENT = 11;

export class CommandBox {
  #uploads = new Map(); // by option
  #picked = new Map(); // the values of the bot's suggestions, by option and label
  #asked = 0;
  #active = -1;

  // seat gives locale(), users(), send(route, fields, about) and attempt(work).
  constructor(form, commands, seat) {
    this.commands = runnable(commands);
    this.seat = seat;
    this.input = form.querySelector("[type=text]");
    this.chooser = form.querySelector("[type=file]");
    this.list = form.querySelector(".suggestions");
    this.input.oninput = () => this.#suggest();
    this.input.onblur = () => this.#close();
    this.input.onkeydown = event => this.#press(event);
    this.list.onmousedown = event => event.preventDefault(); // keeps the focus in the box
    form.onsubmit = event => {
      event.preventDefault();
      seat.attempt(() => this.#run());
    };
  }

  type(line) {
    this.input.value = line;
    this.input.focus();
    this.#suggest();
  }

  async #run() {
    this.#close();
    const line = this.input.value, typed = parse(line, this.commands);
    if (!typed) throw new Error(say("refused.no-command"));
    if (typed.stray) throw new Error(say("refused.stray", typed.stray));
    const twice = typed.args.find((a, i) => typed.args.findIndex(b => b.option === a.option) < i);
    if (twice) throw new Error(say("refused.twice", this.#nameOf(twice.option)));
    const uploads = await Promise.all(typed.args.filter(a => a.option.type === ATTACHMENT).map(a => this.#upload(a)));
    await this.seat.send("run", { command: typed.command.path, args: this.#values(typed.args), uploads }, name => this.#about(typed.command, name));
    if (this.input.value === line) this.input.value = "";
  }

  #nameOf(thing) { return nameIn(this.seat.locale(), thing); }

  // about names a refused command and option as this player types them.
  #about(command, name) {
    const option = command.options.find(o => o.name === name);
    return {
      command: pathIn(this.seat.locale(), command), option: option && this.#nameOf(option),
      choices: option?.choices?.map(c => this.#nameOf(c)).join(", "),
    };
  }

  async #upload({ option, value }) {
    const file = this.#uploads.get(option);
    if (file?.name !== value) throw new Error(say("refused.path", this.#nameOf(option)));
    return readUpload(option.name, file);
  }

  #values(args) {
    return Object.fromEntries(args.filter(a => a.option.type !== ATTACHMENT).map(({ option, value }) => {
      const choice = this.#choices(option).find(c => isCalled(c, value) || isCalled(c, value.replace(/^@/, "")));
      return [option.name, String(choice?.value ?? this.#picked.get(option.name + ":" + value) ?? value)];
    }));
  }

  #choices(option) {
    switch (option.type) {
      case BOOLEAN: return ["true", "false"].map(name => ({ name, name_localizations: inEveryLanguage(name), value: name }));
      case USER: return this.seat.users().map(u => ({ name: u.name, value: u.id }));
      default: return option.choices ?? [];
    }
  }

  async #suggest() {
    const turn = ++this.#asked, items = await this.#suggestions(this.input.value);
    if (turn === this.#asked) this.#show(items);
  }

  async #suggestions(line) {
    const typed = parse(line, this.commands), locale = this.seat.locale();
    if (!typed || !typed.args.length && !typed.stray && !line.endsWith(" ")) return line ? this.#commandsFor(line, locale) : [];
    const last = typed.args.at(-1), word = /\S*$/.exec(line)[0];
    const options = typed.command.options
      .filter(o => !typed.args.some(a => a.option === o) && fold(nameIn(locale, o)).startsWith(fold(word)))
      .map(o => ({
        label: nameIn(locale, o) + ":", note: o.required ? say("box.required", descriptionIn(locale, o)) : descriptionIn(locale, o),
        take: () => this.type(line.slice(0, line.length - word.length) + nameIn(locale, o) + ":"),
      }));
    if (!last || last.value && !word) return options;
    return [...await this.#valuesFor(typed, line.slice(0, last.start), locale), ...last.value ? options : []];
  }

  #commandsFor(line, locale) {
    const wanted = fold(line.replace("/", "").trim());
    return this.commands
      .map(c => ({ c, label: pathIn(locale, c) }))
      .filter(({ c, label }) => fold(label).includes(wanted) || c.path.includes(wanted))
      .map(({ c, label }) => ({ label, note: descriptionIn(locale, c.chain.at(-1)), take: () => this.type(label + " ") }));
  }

  async #valuesFor({ command, args }, before, locale) {
    const { option, value } = args.at(-1), put = text => this.type(before + quote(text) + " ");
    if (option.type === ATTACHMENT) return [{ label: say("box.file"), take: () => this.#chooseFile(option, put) }];
    if (!option.autocomplete) {
      return this.#choices(option).map(c => nameIn(locale, c))
        .filter(label => fold(label).includes(fold(value))).map(label => ({ label, take: () => put(label) }));
    }
    const asking = { command: command.path, focused: option.name, args: { ...this.#values(args), [option.name]: value } };
    const { choices = [] } = await this.seat.send("suggest", asking).catch(() => ({})); // sending the line names its fault
    return choices.map(c => {
      const label = nameIn(locale, c);
      return { label, take: () => { this.#picked.set(option.name + ":" + label, c.value); put(label); } };
    });
  }

  #chooseFile(option, put) {
    this.chooser.value = "";
    this.chooser.onchange = () => {
      const [file] = this.chooser.files;
      this.#uploads.set(option, file);
      put(file.name);
    };
    this.chooser.click();
  }

  #close() {
    this.#asked++;
    this.#show([]);
  }

  #show(items) {
    this.#active = -1;
    this.list.replaceChildren(...items.map(item =>
      el("div", { className: "option", role: "option", onclick: item.take }, el("span", {}, item.label, el("small", {}, item.note)))));
    this.list.hidden = !items.length;
    this.input.ariaExpanded = String(!this.list.hidden);
  }

  // The arrows move, Tab takes a suggestion, and Enter takes one only if it was moved to.
  #press(event) {
    const items = [...this.list.children], { key } = event;
    if (!items.length || event.shiftKey) return;
    if (key === "ArrowDown" || key === "ArrowUp") {
      this.#active = (key === "ArrowDown" ? this.#active + 1 : Math.max(this.#active, 0) - 1 + items.length) % items.length;
      items.forEach((item, i) => { item.ariaSelected = String(i === this.#active); });
      items[this.#active].scrollIntoView({ block: "nearest" });
    } else if (key === "Tab" || key === "Enter" && this.#active >= 0) {
      items[Math.max(this.#active, 0)].click();
    } else if (key === "Escape") {
      this.#close();
    } else {
      return;
    }
    event.preventDefault();
  }
}
