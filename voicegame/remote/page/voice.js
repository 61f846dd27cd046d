// The browser's own voice. One that the browser says needs a server is never used.

import { pause } from "./dom.js";
import { memory, setting } from "./memory.js";
import { language } from "./words.js";

const USUAL_WORDS_A_MINUTE = 190;
const USUAL_VOLUME = 8;
const START_MS = 4000;
const MS_A_LETTER = 200;
// Chrome drops what is spoken straight after a cancel.
const AFTER_CANCEL_MS = 60;

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
/** @type {{utterance: SpeechSynthesisUtterance, end: (works: boolean) => void} | null} */
let speaking = null;
let hasSpoken = false;

// Browsers start to list their voices only when first asked.
synthesis?.getVoices();

/** @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  // Apple lists its joke voices among the others.
  if (/^com\.apple\.speech\./.test(voice.voiceURI)) return -1;
  const hasOwnAccent = voice.lang.replace("_", "-") === navigator.language;
  return 2 * Number(hasOwnAccent) + Number(voice.default);
}

function localVoice() {
  const base = language().split("-")[0];
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === base,
  );
  voices.sort((a, b) => merit(b) - merit(a));
  return voices.length ? voices[setting("voice", 0) % voices.length] : undefined;
}

/** @param {string} text */
function utteranceOf(text) {
  const voice = localVoice();
  if (!voice) return null;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang.replace("_", "-");
  utterance.rate = setting("rate", USUAL_WORDS_A_MINUTE) / USUAL_WORDS_A_MINUTE;
  utterance.volume = Math.min(1, setting("speech_volume", USUAL_VOLUME) / USUAL_VOLUME);
  return utterance;
}

/** iOS lets a page speak only once it has done so during a touch. */
export function unlockVoice() {
  if (memory.speech !== "voice" || speaking || hasSpoken) return;
  const utterance = utteranceOf("");
  if (utterance) synthesis?.speak(utterance);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} False if the voice failed. Being hushed is no failure.
 */
export function speak(text) {
  const utterance = utteranceOf(text);
  if (!utterance) return Promise.resolve(false);
  return new Promise((resolve) => {
    // Some browsers never report a start, or an end, and the game must go on.
    let timer = setTimeout(() => {
      end(false);
      synthesis?.cancel();
    }, START_MS);
    /** @param {boolean} works */
    const end = (works) => {
      clearTimeout(timer);
      utterance.onstart = utterance.onend = utterance.onerror = null;
      speaking = null;
      resolve(works);
    };
    utterance.onstart = () => {
      hasSpoken = true;
      clearTimeout(timer);
      timer = setTimeout(end, START_MS + (text.length * MS_A_LETTER) / utterance.rate, true);
    };
    utterance.onend = () => end(true);
    utterance.onerror = () => end(false);
    speaking = { utterance, end };
    synthesis?.speak(utterance);
  });
}

export function hushVoice() {
  if (!speaking) return;
  const { utterance, end } = speaking;
  utterance.onend = utterance.onerror = null;
  synthesis?.cancel();
  pause(AFTER_CANCEL_MS).then(() => speaking?.utterance === utterance && end(true));
}
