// A player's DM and command box.
import { CommandBox } from "./command.js";
import { el } from "./dom.js";
import { openForm } from "./form.js";
import { Log } from "./log.js";
import { request } from "./request.js";
import { say, translate } from "./words.js";

export class Seat {
  constructor(player, table, commands) {
    Object.assign(this, { id: player.id, name: player.name, dm: player.dm.id, table });
    const pane = this.pane = document.querySelector("#seat").content.firstElementChild.cloneNode(true);
    translate(pane);
    Object.assign(pane, { id: player.name, ariaLabel: say("seat", player.name) }).classList.add(player.name);
    pane.querySelector("h2").prepend(player.name);
    document.querySelector("main").append(pane);
    this.log = new Log(pane.querySelector(".log"));
    this.error = pane.querySelector(".error");
    this.where = pane.querySelector(".where");
    this.language = pane.querySelector(".language");
    this.language.value = player.locale;
    this.language.onchange = () => this.attempt(() => this.send("language", { locale: this.locale() }));
    this.box = new CommandBox(pane.querySelector("form"), commands, this);
    Object.assign(this.box.input, { placeholder: say("box.placeholder", player.name), ariaLabel: say("box", player.name) });
    this.tab = el("button", { className: player.name, onclick: () => table.turnTo(this) }, player.name);
    document.querySelector("#tabs").append(this.tab);
  }

  locale() { return this.language.value; }
  users() { return this.table.users(); }

  markAsked(asked) {
    this.tab.classList.toggle("asked", asked);
    this.tab.ariaLabel = asked ? say("seat.asked", this.name) : null;
  }

  async send(route, fields, about) {
    const channel = this.where.value === "dm" ? this.dm : this.table.chooser.value;
    const answer = await request("/" + route, { player: this.id, channel, ...fields }, about);
    if (answer.form) openForm(answer.form, (args, uploads) => this.send("submit", { control: answer.form.id, args, uploads }));
    return answer;
  }

  // attempt does something as this player, and shows why if it fails.
  async attempt(work) {
    this.error.textContent = "";
    this.table.turnTo(this);
    this.table.log.toEnd();
    this.log.toEnd();
    document.body.dataset.pending++;
    await work().catch(failure => {
      this.error.textContent = failure.message;
      this.table.turnTo(this);
    });
    document.body.dataset.pending--;
  }
}
