// Reads a line such as "/game new opponent:bob", whole or half typed.
const SUBCOMMAND = 1, GROUP = 2;

export const fold = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
export const nameIn = (locale, thing) => thing.name_localizations?.[locale] ?? thing.name;
export const pathIn = (locale, command) => "/" + command.chain.map(link => nameIn(locale, link)).join(" ");
export const descriptionIn = (locale, thing) => thing.description_localizations?.[locale] ?? thing.description;
export const isCalled = (thing, text) =>
  [thing.name, ...Object.values(thing.name_localizations ?? {})].some(name => fold(name) === fold(text));

// runnable flattens Discord's tree of commands. A chain is a command and its subcommands.
export function runnable(commands, above = []) {
  return commands.flatMap(c => {
    const chain = [...above, c], options = c.options ?? [];
    if (options.some(o => o.type === SUBCOMMAND || o.type === GROUP)) return runnable(options, chain);
    return [{ chain, options, path: chain.map(link => link.name).join(" ") }];
  });
}

// parse gives the command, its options with where each value starts, and any
// stray text that belongs to no option. It gives null until a command is named.
export function parse(line, commands) {
  const words = [...line.matchAll(/[^\s/]+/g)];
  const command = commands.find(c => c.chain.every((link, i) => words[i] && isCalled(link, words[i][0])));
  if (!command) return null;
  const last = words[command.chain.length - 1], from = last.index + last[0].length;
  const marks = [], pattern = /\s([^\s:]+):(\s*"(?:\\.|[^"\\])*")?/g;
  pattern.lastIndex = from;
  for (let m; (m = pattern.exec(line));) {
    const option = command.options.find(o => isCalled(o, m[1]));
    if (option) marks.push({ option, at: m.index, start: m.index + m[1].length + 2 });
  }
  const args = marks.map((mark, i) => ({ ...mark, value: unquote(line.slice(mark.start, marks[i + 1]?.at).trim()) }));
  return { command, args, stray: line.slice(from, marks[0]?.at).trim() };
}

function unquote(text) {
  return /^"(.*)"$/.exec(text)?.[1].replace(/\\(["\\n])/g, (_, c) => c === "n" ? "\n" : c) ?? text;
}

export const quote = text => /[:"]/.test(text) ? JSON.stringify(text) : text;
