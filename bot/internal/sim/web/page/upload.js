// A file on its way to the bot.
import { say } from "./words.js";

const maxUpload = 10 << 20;

// readUpload gives a file to a command's option or a form's field.
export async function readUpload(option, file) {
  if (file.size > maxUpload) throw new Error(say("refused.large"));
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => { throw new Error(say("refused.unreadable")); }));
  return { option, name: file.name, data: btoa(Array.from(bytes, b => String.fromCharCode(b)).join("")) };
}
