import { say, sayWith } from "./words.js";

// request gets JSON, or posts it if there is a body. What it throws is fit to show.
// about(option) gives the names that a refusal of a command mentions.
export async function request(url, body, about = () => ({})) {
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) })
    .catch(() => { throw new Error(say("offline")); });
  if (response.ok) return response.json();
  const { reason = "other", option, values } = await response.json().catch(() => ({}));
  throw new Error(sayWith("refused." + reason, { ...values, ...about(option) }));
}
