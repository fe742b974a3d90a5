// The bot's messages and forms. use(route, fields) sends a control's action.
import { el } from "./dom.js";
import { markdown, timestamp } from "./markdown.js";

const BUTTON = 2, PARAGRAPH = 2;
const buttonStyles = { 1: "primary", 3: "success", 4: "danger" };

function dismiss(event) {
  event.target.closest("article").hidden = true;
}

export function drawMessage(m, names, use) {
  const { files = [], rows = [] } = m;
  return el("article", { className: m.ephemeral ? "ephemeral " + names.get(m.onlyFor) : "" },
    el("header", {}, el("b", {}, "Dealer"), timestamp(new Date(m.created), "t"),
      m.ephemeral && el("span", { className: "only" }, "only you, " + names.get(m.onlyFor)),
      m.ephemeral && el("button", { ariaLabel: "Dismiss", title: "Dismiss", onclick: dismiss }, "×")),
    m.loading && el("p", { className: "small" }, "Thinking…"),
    markdown(m.content, names),
    files.map(drawFile),
    rows.map(row => el("div", { className: "row" }, row.components.map(c => (c.type === BUTTON ? drawButton : drawSelect)(c, use)))));
}

function drawFile(f) {
  if (f.picture) return el("img", { src: f.url, alt: f.alt || f.name, title: f.alt });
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
    use("pick", { control: c.custom_id, values });
  };
  const text = o => el("span", {}, o.label, o.description && el("small", {}, o.description));
  const ticked = () => [...menu.querySelectorAll(":checked")].map(box => box.value);
  const done = el("button", { className: "primary", onclick: () => send(ticked()) }, "Done");
  const count = () => { done.disabled = ticked().length < least || ticked().length > most; };
  const several = most > 1 || least === 0;
  const options = c.options.map(o => several
    ? el("label", { className: "option" }, el("input", { type: "checkbox", value: o.value, onchange: count }), text(o))
    : el("button", { className: "option", onclick: () => send([o.value]) }, text(o)));
  const title = c.placeholder || "Choose";
  const ontoggle = () => menu.open && menu.scrollIntoView({ block: "nearest" });
  const menu = el("details", { inert: c.disabled, ontoggle }, el("summary", {}, title), options,
    several && el("div", { className: "option" }, done, el("small", {}, `Pick ${least} to ${most}`)));
  count();
  return menu;
}

// openForm shows a modal until submit(values) succeeds or the player gives up.
export function openForm(form, submit) {
  const fields = form.inputs.map(c => el(c.style === PARAGRAPH ? "textarea" : "input", {
    value: c.value ?? "", placeholder: c.placeholder ?? "", required: c.required ?? true,
    maxLength: c.max_length ?? 4000,
  }));
  const error = el("p", { className: "error", role: "alert" });
  const onsubmit = event => {
    event.preventDefault();
    submit(Object.fromEntries(form.inputs.map((c, i) => [c.custom_id, fields[i].value])))
      .then(() => dialog.close(), failure => { error.textContent = failure.message; });
  };
  const dialog = el("dialog", { ariaLabel: form.title, onclose: () => dialog.remove() }, el("form", { onsubmit },
    el("h2", {}, form.title), form.inputs.map((c, i) => el("label", {}, c.label, fields[i])), error,
    el("div", { className: "row" },
      el("button", { className: "primary" }, "Submit"),
      el("button", { type: "button", onclick: () => dialog.close() }, "Cancel"))));
  document.body.append(dialog);
  dialog.showModal();
}
