// The reply to a button far down the page, with any question's answers, right after that button.

import { Choices } from "./choices.js";
import { element } from "./dom.js";

/** @import { Order, State } from "./protocol.js" */

export class Reply {
  #box = element("reply");
  #answers;

  /**
   * @param {(command: Order) => void} answer
   * @param {() => void} refuse
   */
  constructor(answer, refuse) {
    this.#answers = new Choices(element("reply-answers"), answer, refuse);
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("#stage button")) this.close();
    });
  }

  /** @param {HTMLElement} button It stays where it is on the screen, under the finger. */
  openAfter(button) {
    const { top } = button.getBoundingClientRect();
    button.after(this.#box);
    this.#box.hidden = false;
    element("reply-text").replaceChildren();
    scrollBy(0, button.getBoundingClientRect().top - top);
  }

  close() {
    this.#box.hidden = true;
  }

  /** @param {State} state */
  show({ question, answers }) {
    this.#answers.show(question ? answers : []);
  }
}
