// What was said in this turn and the one before. The screen forgets as the ear does.

import { element, make } from "./dom.js";

// Before a game, and after it, one turn can last a long time.
const MOST_LINES = 30;

const box = element("captions");
const lines = element("lines");
const reply = element("reply-text");
/** @type {string | null} */
let turn = null;

new ResizeObserver(showLatestCaption).observe(box);

/** @param {string} text */
export function caption(text) {
  if (!text) return;
  const line = make("p", "", text);
  lines.append(line);
  reply.textContent = text;
  if (lines.children.length > MOST_LINES) lines.firstElementChild?.remove();
  showLatestCaption();
}

/** A long one is shown from its start. */
export function showLatestCaption() {
  const latest = lines.lastElementChild;
  if (latest instanceof HTMLElement) box.scrollTop = latest.offsetTop - lines.offsetTop;
}

/** @param {string} newTurn */
export function followTurn(newTurn) {
  if (turn !== null && turn !== newTurn) {
    for (const line of [...lines.children]) {
      if (line.classList.contains("earlier")) line.remove();
      else line.classList.add("earlier");
    }
  }
  if (!lines.children.length) reply.replaceChildren();
  turn = newTurn;
}

export function clearCaptions() {
  lines.replaceChildren();
  turn = null;
}
