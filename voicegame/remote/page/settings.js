// How this device speaks and looks.

import { control, element, make } from "./dom.js";
import { memory, remember, rememberSettings } from "./memory.js";
import { language, languages } from "./words.js";

const languageBox = control("language", HTMLSelectElement);
const themeBox = control("theme", HTMLSelectElement);
const roomBox = control("same-room", HTMLInputElement);
const wantsDark = matchMedia("(prefers-color-scheme: dark)");
const wantsContrast = matchMedia("(prefers-contrast: more)");

/**
 * @param {(code: string) => void} changeLanguage
 * @param {() => void} speechChanged
 */
export function offerSettings(changeLanguage, speechChanged) {
  for (const { code, name } of languages()) {
    languageBox.append(Object.assign(make("option", "", name), { value: code, lang: code }));
  }
  languageBox.onchange = () => changeLanguage(languageBox.value);

  const speechBox = control("speech", HTMLSelectElement);
  speechBox.value = memory.speech;
  speechBox.onchange = () => {
    remember({ speech: speechBox.value });
    speechChanged();
  };

  themeBox.onchange = () => useTheme(themeBox.value);
  wantsDark.onchange = wantsContrast.onchange = showTheme;

  const soundsBox = control("sounds", HTMLInputElement);
  soundsBox.checked = memory.sounds;
  soundsBox.onchange = () => remember({ sounds: soundsBox.checked });

  roomBox.onchange = () => rememberSettings({ same_room: roomBox.checked });
  showSettings();
  element("settings").hidden = false;
}

/** These can also be changed by telling the game. */
export function showSettings() {
  if (languageBox.value !== language()) languageBox.value = language();
  roomBox.checked = memory.settings.same_room === true;
}

/** @param {string} theme */
export function useTheme(theme) {
  remember({ theme });
  showTheme();
}

export function showTheme() {
  themeBox.value = memory.theme;
  document.documentElement.dataset.theme = memory.theme === "auto" ? devicesTheme() : memory.theme;
}

function devicesTheme() {
  if (wantsContrast.matches) return "contrast";
  return wantsDark.matches ? "dark" : "light";
}
