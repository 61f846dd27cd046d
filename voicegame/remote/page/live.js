// Words for the person's own screen reader.

import { element } from "./dom.js";

// Long enough to gather one announcement, and to let a change of focus go first.
const GATHER_MS = 150;
// A screen reader takes its copy at once. What stayed could be read again, turns later.
const KEEP_MS = 2500;

// VoiceOver cuts a region's words short when that region changes, so several take turns.
const regions = [...element("live").children];
/** @type {Map<Element, number>} */
const erasers = new Map();
/** @type {string[]} */
let gathered = [];
let count = 0;
let last = "";

/** @param {string} text */
export function tellReader(text) {
  if (!gathered.length) setTimeout(write, GATHER_MS);
  gathered.push(text);
}

function write() {
  const text = gathered.join(" ");
  gathered = [];
  // VoiceOver will not say the same text twice, even after a blank. This ending has no sound.
  last = text === last ? `${text}\u00a0` : text;
  const region = regions[count % regions.length];
  count += 1;
  region.textContent = last;
  clearTimeout(erasers.get(region));
  erasers.set(region, setTimeout(() => region.replaceChildren(), KEEP_MS));
}
