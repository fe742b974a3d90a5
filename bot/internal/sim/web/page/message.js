// The bot's messages. use(route, fields) sends a control's action.
import { el } from "./dom.js";
import { markdown, timestamp } from "./markdown.js";
import { say } from "./words.js";

const BUTTON = 2;
const buttonStyles = { 1: "primary", 3: "success", 4: "danger" };

function dismiss(event) {
  event.target.closest("article").hidden = true;
}

export function drawMessage(m, names, use) {
  const { files = [], rows = [] } = m;
  return el("article", { tabIndex: -1, className: m.ephemeral ? "ephemeral " + names.get(m.onlyFor) : "" },
    el("header", {}, el("b", {}, say("dealer")), timestamp(new Date(m.created), "t"),
      m.ephemeral && el("span", { className: "only" }, say("message.only", names.get(m.onlyFor))),
      m.ephemeral && el("button", { ariaLabel: say("message.dismiss"), title: say("message.dismiss"), onclick: dismiss }, "×")),
    m.loading && el("p", { className: "small" }, say("message.thinking")),
    markdown(m.content, names),
    files.map(drawFile),
    rows.map(row => el("div", { className: "row" }, row.components.map(c => (c.type === BUTTON ? drawButton : drawSelect)(c, use)))));
}

const drawPicture = f => el("img", { src: f.url, alt: f.alt || f.name });

// enlarge shows a picture over the page, as wide as a phone's screen. Any tap closes it.
function enlarge(f) {
  const dialog = el("dialog", { className: "enlarged", ariaLabel: f.alt || f.name, onclick: () => dialog.close(), onclose: () => dialog.remove() },
    el("button", {}, say("picture.close")), el("div", {}, drawPicture(f)));
  document.body.append(dialog);
  dialog.showModal();
}

function drawFile(f) {
  if (f.picture) return el("button", { className: "picture", title: say("picture.enlarge"), onclick: () => enlarge(f) }, drawPicture(f));
  return el("a", { className: "file", href: f.url, download: f.name }, "↓ " + f.name);
}

function drawButton(c, use) {
  const onclick = () => use("click", { control: c.custom_id });
  return el("button", { className: buttonStyles[c.style] ?? "", disabled: c.disabled, onclick }, c.label);
}

// A select of one sends at once. A select of several waits for Done.
function drawSelect(c, use) {
  const least = c.min_values ?? 1, most = c.max_values ?? 1;
  const send = values => {
    menu.open = false;
    menu.firstChild.focus({ preventScroll: true });
    use("pick", { control: c.custom_id, values });
  };
  const text = o => el("span", {}, o.label, o.description && el("small", {}, o.description));
  const ticked = () => [...menu.querySelectorAll(":checked")].map(box => box.value);
  const done = el("button", { className: "primary", onclick: () => send(ticked()) }, say("menu.done"));
  const count = () => { done.disabled = ticked().length < least || ticked().length > most; };
  const several = most > 1 || least === 0;
  const options = c.options.map(o => several
    ? el("label", { className: "option" }, el("input", { type: "checkbox", value: o.value, onchange: count }), text(o))
    : el("button", { className: "option", onclick: () => send([o.value]) }, text(o)));
  const title = c.placeholder || say("menu.choose");
  const ontoggle = () => menu.open && menu.scrollIntoView({ block: "nearest" });
  const menu = el("details", { inert: c.disabled, ontoggle }, el("summary", {}, title), options,
    several && el("div", { className: "option" }, done, el("small", {}, say("menu.range", least, most))));
  count();
  return menu;
}
