// The grid of cards. Each keeps its button for the whole game, so the focus stays where it is.

import { drawPiece, numbersOf, sizeOf } from "./beads.js";
import { decoration, element, make, setText } from "./dom.js";

/** @import { Board, Cell } from "./protocol.js" */

// As long as the animations in cards.css.
const TURN_MS = 400;
const DEAL_MS = 600;
// More would be too small to tell apart, so one stands for them beside their number.
const LARGEST_HERD = 4;

class Card {
  #label = make("span", "unseen");
  #front = make("span", "front");
  #drawn = "";
  #eraser = 0;

  /** @param {string} place */
  constructor(place) {
    const back = make("span", "back", make("span", "place", place));
    this.button = make("button", "card", this.#label, decoration("sides", back, this.#front));
    this.button.dataset.place = place;
    this.button.tabIndex = -1;
  }

  /**
   * @param {Cell} cell
   * @param {Board} board
   */
  show(cell, { design, animals }) {
    setText(this.#label, cell.label);
    this.button.dataset.state = cell.state;
    const face = cell.face ?? "";
    const [v, h] = numbersOf(face);
    const animal = animals[h - 1] ?? "";
    if (face + animal === this.#drawn) return;
    this.#drawn = face + animal;
    clearTimeout(this.#eraser);
    if (!face) {
      this.#eraser = setTimeout(() => this.#front.replaceChildren(), TURN_MS);
      return;
    }
    const picture = animal ? herd(animal, v) : drawPiece(face, sizeOf(design));
    const second = animal ? [] : [make("span", "h", String(h))];
    this.#front.replaceChildren(picture, make("span", "v", String(v)), ...second);
  }
}

export class Cards {
  #cloth = element("cloth");
  #grid = element("cards");
  /** @type {Card[][]} */
  #rows = [];
  #flip;
  #atEdge;

  /**
   * @param {(place: string) => void} flip
   * @param {() => void} atEdge An arrow key had nowhere to go.
   */
  constructor(flip, atEdge) {
    this.#flip = flip;
    this.#atEdge = atEdge;
  }

  /** @param {Board | null} board */
  show(board) {
    const rows = board?.rows ?? [];
    if (shapeOf(rows) !== shapeOf(this.#rows)) this.#deal(rows);
    this.#cloth.hidden = !board;
    if (!board) return;
    rows.forEach((row, y) => row.forEach((cell, x) => this.#rows[y][x].show(cell, board)));
  }

  /** @param {Cell[][]} rows */
  #deal(rows) {
    this.#rows = rows.map((row, y) => row.map(({ place }, x) => this.#card(place, y, x)));
    this.#grid.replaceChildren(...this.#rows.map(rowOf));
    if (!rows.length) return;
    this.#cloth.style.setProperty("--columns", String(rows[0].length));
    this.#cloth.style.setProperty("--rows", String(rows.length));
    this.#rows[0][0].button.tabIndex = 0;
    // A finger on its way to the button that was here must not land on a card.
    this.#grid.classList.add("dealing");
    setTimeout(() => this.#grid.classList.remove("dealing"), DEAL_MS);
  }

  /**
   * @param {string} place
   * @param {number} y
   * @param {number} x
   */
  #card(place, y, x) {
    const card = new Card(place);
    card.button.onclick = () => this.#flip(place);
    card.button.onkeydown = (event) => this.#walk(event, y, x);
    card.button.onfocus = () => {
      for (const each of this.#rows.flat()) each.button.tabIndex = each === card ? 0 : -1;
    };
    return card;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} y
   * @param {number} x
   */
  #walk(event, y, x) {
    if (event.altKey || event.metaKey) return;
    const rows = this.#rows;
    const line = event.ctrlKey ? rows.flat() : rows[y];
    /** @type {Record<string, Card | undefined>} */
    const targets = {
      ArrowLeft: rows[y][x - 1],
      ArrowRight: rows[y][x + 1],
      ArrowUp: rows[y - 1]?.[x],
      ArrowDown: rows[y + 1]?.[x],
      Home: line[0],
      End: line[line.length - 1],
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const target = targets[event.key];
    if (target) target.button.focus();
    else this.#atEdge();
  }
}

/**
 * @param {string} animal
 * @param {number} all
 */
function herd(animal, all) {
  const count = all <= LARGEST_HERD ? all : 1;
  const animals = Array.from({ length: count }, () => make("span", "", animal));
  const field = make("span", "herd", ...animals);
  field.style.setProperty("--abreast", String(Math.ceil(Math.sqrt(count))));
  return field;
}

/** @param {unknown[][]} rows */
function shapeOf(rows) {
  return rows.map((row) => row.length).join();
}

/** @param {Card[]} cards */
function rowOf(cards) {
  const row = make("div", "row");
  row.setAttribute("role", "row");
  for (const { button } of cards) {
    const cell = make("div", "cell", button);
    cell.setAttribute("role", "gridcell");
    row.append(cell);
  }
  return row;
}
