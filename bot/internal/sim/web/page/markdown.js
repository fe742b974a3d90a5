// Discord's markdown, as DOM nodes. names maps the ids of users and channels, and
// commands such as "/game new", to their names.
import { el } from "./dom.js";
import { pageLocale, say } from "./words.js";

const wrap = (tag, properties) => (m, names) => el(tag, properties, inline(m[1], names));

function chip(path, names) {
  const node = el("button", { className: "mention" }, names.get("/" + path) ?? "/" + path);
  node.dataset.path = path;
  return node;
}

// The first rule that matches at a position wins.
const spans = [
  [/\\([^\p{L}\p{N}\s])/uy, m => m[1]],
  [/(``?)(.+?)\1/y, m => el("code", {}, m[2])],
  [/<([@#])[!&]?(\d+)>/y, (m, names) => el("span", { className: "mention" }, m[1] + (names.get(m[2]) ?? say("unknown")))],
  [/<\/([^:<>]+):\d+>/y, (m, names) => chip(m[1], names)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, m => timestamp(new Date(m[1] * 1000), m[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\*(?!\s)((?:\\.|[^\\*])+)\*/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+)_\b/y, wrap("em")],
  [/[^][^\\`<*_~]*/y, m => m[0]],
];

export function inline(text, names) {
  const nodes = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, build] of spans) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        nodes.push(build(match, names));
        at += match[0].length;
        break;
      }
    }
  }
  return nodes;
}

const list = tag => (m, names) => el(tag, tag === "ol" ? { start: parseInt(m[0]) } : {},
  m[0].trimEnd().split("\n").map(line => el("li", {}, inline(line.replace(/^ *\S+ /, ""), names))));

const blocks = [
  [/^```(?:\w*\n)?([^]*?)```\n?/, m => el("pre", {}, m[1])],
  [/^>>> ([^]*)/, (m, names) => el("blockquote", {}, markdown(m[1], names))],
  [/^(?:> .*\n?)+/, (m, names) => el("blockquote", {}, markdown(m[0].replace(/^> /gm, ""), names))],
  [/^(?: *[-*] .*\n?)+/, list("ul")],
  [/^(?: *\d+\. .*\n?)+/, list("ol")],
  [/^-# (.*)\n?/, wrap("p", { className: "small" })],
  [/^#{1,3} (.*)\n?/, wrap("h3")],
  [/^([^\n]*)\n?/, wrap("p")],
];

export function markdown(text, names) {
  const nodes = [];
  while (text) {
    const [pattern, build] = blocks.find(([pattern]) => pattern.test(text));
    const match = pattern.exec(text);
    nodes.push(build(match, names));
    text = text.slice(match[0].length);
  }
  return nodes;
}

const styles = {
  t: { timeStyle: "short" }, T: { timeStyle: "medium" }, d: { dateStyle: "short" }, D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" }, F: { dateStyle: "full", timeStyle: "short" },
};

export function timestamp(date, style = "f") {
  const text = style === "R" ? relative(date) : date.toLocaleString(pageLocale(), styles[style]);
  return el("time", { dateTime: date.toISOString(), className: style === "R" ? "relative" : "" }, text);
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const units = [["year", 31557600], ["month", 2629800], ["day", 86400], ["hour", 3600], ["minute", 60]];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(pageLocale()).format(Math.round(seconds / size), unit);
}

export function refreshTimes() {
  for (const node of document.querySelectorAll("time.relative")) node.textContent = relative(new Date(node.dateTime));
}
