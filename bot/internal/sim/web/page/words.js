// The page's own words, in the language of the document. The French is model-made.
const words = await (await fetch("/page/words.json")).json();

// localeFor gives the first of a browser's languages that the page speaks.
export const localeFor = wanted =>
  wanted.map(tag => Object.keys(words).find(locale => locale.split("-")[0] === tag.split("-")[0])).find(Boolean) ?? "en-US";

export const pageLocale = () => document.documentElement.lang;

// sayWith fills a message's {placeholders} from an object or an array.
export const sayWith = (id, values) => words[pageLocale()][id].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const say = (id, ...values) => sayWith(id, values);
export const inEveryLanguage = id => Object.fromEntries(Object.entries(words).map(([locale, said]) => [locale, said[id]]));

// translate gives elements the text of their data-say, and the name of their data-label.
export function translate(root) {
  for (const node of root.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
}
