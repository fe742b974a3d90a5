// The bot's forms.
import { el } from "./dom.js";
import { readUpload } from "./upload.js";
import { say } from "./words.js";

const SELECT = 3, UPLOAD = 19, PARAGRAPH = 2;

function drawField(c) {
  const required = c.required ?? true;
  if (c.type === UPLOAD) return el("input", { type: "file", required });
  if (c.type !== SELECT) {
    return el(c.style === PARAGRAPH ? "textarea" : "input", {
      value: c.value ?? "", placeholder: c.placeholder ?? "", required, maxLength: c.max_length ?? 4000,
    });
  }
  const preset = c.options.find(o => o.default);
  const select = el("select", { required },
    !(preset && required) && el("option", { value: "" }, c.placeholder || say("menu.choose")),
    c.options.map(o => el("option", { value: o.value }, o.label)));
  select.value = preset?.value ?? "";
  return select;
}

// openForm shows a modal until submit(values, uploads) succeeds or the player gives up.
export function openForm(form, submit) {
  const fields = form.inputs.map(drawField);
  const error = el("p", { className: "error", role: "alert" });
  const onsubmit = event => {
    event.preventDefault();
    const values = Object.fromEntries(form.inputs.map((c, i) => [c.custom_id, fields[i].value]));
    const reading = form.inputs.flatMap((c, i) => Array.from(fields[i].files ?? [], file => readUpload(c.custom_id, file)));
    Promise.all(reading).then(uploads => submit(values, uploads)).then(() => dialog.close(), failure => {
      error.textContent = failure.message;
      error.scrollIntoView({ block: "nearest" });
    });
  };
  const dialog = el("dialog", { ariaLabel: form.title, onclose: () => dialog.remove() }, el("form", { onsubmit },
    el("h2", {}, form.title), form.inputs.map((c, i) => el("label", {}, c.label, c.description && el("small", {}, c.description), fields[i])), error,
    el("div", { className: "row" },
      el("button", { className: "primary" }, say("form.submit")),
      el("button", { type: "button", onclick: () => dialog.close() }, say("form.cancel")))));
  document.body.append(dialog);
  dialog.showModal();
}
