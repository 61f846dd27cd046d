// The page's own words. The host words everything about the game.

import { setText } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
let byLanguage = {};
let current = document.documentElement.lang;

export async function loadWords() {
  byLanguage = await (await fetch("words.json")).json();
}

/** Each language's code, and its own name for itself. */
export function languages() {
  return Object.entries(byLanguage).map(([code, own]) => ({ code, name: own["own-language"] }));
}

export function language() {
  return current;
}

/**
 * @param {string} name
 * @param {Record<string, number>} values
 */
export function word(name, values = {}) {
  const text = byLanguage[document.documentElement.lang][name];
  return text.replace(/{(\w+)}/g, (_, blank) => String(values[blank]));
}

/** @param {string} code The host may speak a language that the page has no words in. */
export function useLanguage(code) {
  current = code;
  document.documentElement.lang = [code, code.split("-")[0]].find((c) => c in byLanguage) ?? "en";
  for (const each of document.querySelectorAll("[data-from-host]")) each.setAttribute("lang", code);
  for (const each of document.querySelectorAll("[data-word]")) {
    setText(each, word(each.getAttribute("data-word") ?? ""));
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", word(each.getAttribute("data-label") ?? ""));
  }
}
