// The view of somebody who has joined.

import { clearCaptions, followTurn, showLatestCaption } from "./captions.js";
import { Cards } from "./cards.js";
import { Choices } from "./choices.js";
import { control, element, keepingFocus, showText } from "./dom.js";
import { showPicture } from "./picture.js";
import { Reply } from "./reply.js";
import { showScores } from "./scores.js";
import { word } from "./words.js";

/** @import { Deed, Order, State } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(deed: Deed) => boolean} act False if it could not be sent.
 * @property {() => void} answering
 * @property {(text: string) => void} tell
 * @property {() => void} leave
 */

export class Table {
  #view = element("table");
  #listener;
  #cards;
  #answers;
  #choices;
  #reply;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    /** @param {Order} command */
    const choose = (command) => listener.act({ type: "chosen", command });
    /** @param {Order} command */
    const answer = (command) => {
      listener.answering();
      choose(command);
    };
    const refuse = () => listener.tell(word("not-offered"));
    this.#cards = new Cards(
      (place) => choose({ action: "flip", arguments: [{ place }] }),
      () => listener.tell(word("edge")),
    );
    this.#answers = new Choices(element("answers"), answer, refuse);
    this.#reply = new Reply(answer, refuse);
    this.#choices = new Choices(
      element("choices"),
      (command, button) => {
        this.#reply.openAfter(button);
        choose(command);
      },
      refuse,
    );
    this.#takeText("line", (line) => ({ type: "typed", line }));
    this.#takeText("chat", (text) => ({ type: "chat", text }));
    element("leave").onclick = listener.leave;
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").onclick = toggleFullScreen;
  }

  get isOpen() {
    return !this.#view.hidden;
  }

  /** @param {boolean} watches */
  open(watches) {
    this.#view.hidden = false;
    element("heading").after(element("cover"));
    document.body.classList.toggle("watching", watches);
    element("title").focus();
  }

  close() {
    this.#view.hidden = true;
    this.#view.classList.remove("has-board");
    element("standing").hidden = true;
    document.body.classList.remove("watching", "my-turn");
    this.#cards.show(null);
    this.#answers.clear();
    this.#choices.clear();
    this.#reply.close();
    clearCaptions();
  }

  /** @param {State} state */
  show(state) {
    const { board } = state;
    keepingFocus(() => {
      document.body.classList.toggle("my-turn", state.may_move);
      showText(element("heading"), state.heading === word("title") ? "" : state.heading);
      showText(element("question"), state.question ?? "");
      this.#cards.show(board);
      this.#answers.show(state.answers);
      this.#reply.show(state);
      // The page's own button for leaving works without a link too.
      this.#choices.show(state.choices.filter(({ command }) => command.action !== "quit"));
      element("standing").hidden = !board;
    });
    this.#view.classList.toggle("has-board", board !== null);
    followTurn(state.turn);
    showLatestCaption();
    if (!board) return;
    showScores(board);
    showPicture(board);
  }

  /**
   * @param {string} id
   * @param {(text: string) => Deed} deedOf
   */
  #takeText(id, deedOf) {
    const box = control(id, HTMLInputElement);
    element(`${id}-form`).onsubmit = (event) => {
      event.preventDefault();
      const text = box.value.trim();
      if (!text) this.#listener.tell(word("empty"));
      else if (this.#listener.act(deedOf(text))) box.value = "";
    };
  }
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.then(() => scrollTo(0, 0)).catch(() => {});
}
