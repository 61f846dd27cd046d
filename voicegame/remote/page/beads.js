// Draws a card's piece of the beadwork.

const BEADS = 8;
const PIXELS_A_BEAD = 24;
const LARGEST_DESIGN = 9;
const THREAD = "#10231a";

/** @type {{colours: Record<string, string>, pieces: Record<string, string>}} */
let picture = { colours: {}, pieces: {} };

export async function loadBeads() {
  picture = await (await fetch("beads.json")).json();
}

export function allFaces() {
  return Object.keys(picture.pieces);
}

/** @param {string} face */
export function numbersOf(face) {
  return face.split("/").map(Number);
}

/** @param {string[]} design How many cards wide and high is it? */
export function sizeOf(design) {
  return Math.max(...design.map((face) => numbersOf(face)[0]));
}

/**
 * @param {string} face
 * @param {number} size The smaller designs show the middle of the picture.
 */
export function drawPiece(face, size) {
  const inset = (LARGEST_DESIGN - size) / 2;
  const [v, h] = numbersOf(face);
  const letters = picture.pieces[`${v + inset}/${h + inset}`] ?? "";
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = BEADS * PIXELS_A_BEAD;
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.scale(PIXELS_A_BEAD, PIXELS_A_BEAD);
  pen.fillStyle = THREAD;
  pen.fillRect(0, 0, BEADS, BEADS);
  [...letters].forEach((letter, n) => {
    drawBead(pen, n % BEADS, Math.floor(n / BEADS), picture.colours[letter]);
  });
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
function drawBead(pen, x, y, colour) {
  pen.fillStyle = `${colour}80`;
  pen.fillRect(x, y, 1, 1);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x + 0.5, y + 0.5, 0.49, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#ffffff59";
  pen.beginPath();
  pen.arc(x + 0.36, y + 0.33, 0.13, 0, 2 * Math.PI);
  pen.fill();
}
