// What the table and the counters show: a frame from the server, with previews of unanswered edits
// painted over it. No other module changes a square. Squares are numbered in reading order.
// @ts-check
import { find, get, setText, textOf } from "./dom.js";
import { squareOf, table, viewport } from "./geometry.js";

export const LIVE = "on";

let tds = [...table().querySelectorAll("td")];
/** The class that the server has given to each square. */
let classes = tds.map((td) => td.className);
let generation = Number(textOf("#generation").replaceAll(",", ""));
let population = textOf("#population");

/** The frame before, as far as it was in view, and in which of the last two each square changed. */
let previous = { generation, classes };
/** @type {("1" | "2" | undefined)[]} */
let ages = [];
/** @type {Set<Preview>} */
const previews = new Set();

export function generationOnScreen() {
  return generation;
}

/** Under Follow, the server's view is that of the last frame in hand. */
export function viewOnScreen() {
  const { left, top } = viewport();
  return `${left},${top},${get(".sheet", HTMLElement).dataset.zoom}`;
}

/** @param {Point} cell */
export function isInView(cell) {
  return indexOf(cell) in tds;
}

/** @param {Point} cell */
export function classOf(cell) {
  return tds[indexOf(cell)]?.className;
}

/**
 * Goes through some frames, and shows the last.
 * @param {HTMLTemplateElement[]} frames
 * @param {boolean} isFast Whether play may leave out generations.
 */
export function showFrames(frames, isFast) {
  previous = { generation, classes: [...classes] };
  for (const { content, dataset } of frames) {
    const sheet = find(".sheet", HTMLElement, content);
    if (sheet) takeSheet(sheet);
    else flipSquares(dataset);
    generation = Number(dataset.generation);
    population = dataset.population ?? "";
  }
  const passed = generation - previous.generation;
  const isPlay = passed === 1 || (isFast && passed > 0);
  ages = classes.map((name, index) => {
    const hasChanged = name !== (previous.classes[index] ?? name);
    if (isPlay) return hasChanged ? "1" : ages[index] === "1" ? "2" : undefined;
    // After an edit, a jump or a step back, a changed square is not a birth or a death.
    return passed === 0 && !hasChanged ? ages[index] : undefined;
  });
  // A table that follows an image is told the ages that the image had.
  const [latest, earlier] = frames[frames.length - 1].dataset.ages?.split(",") ?? [];
  for (const index of squaresOf(earlier)) ages[index] = "2";
  for (const index of squaresOf(latest)) ages[index] = "1";
  if (viewport().scale > 1) ages = [];
  paint();
}

/** @param {string | undefined} gaps Each square is given by its distance from the one before. */
function squaresOf(gaps) {
  let index = 0;
  return gaps ? gaps.split(" ").map((gap) => index += Number(gap)) : [];
}

/** @param {DOMStringMap} changes */
function flipSquares({ flip, shades }) {
  const classOfShade = get(".sheet", HTMLElement).dataset.classes?.split(",");
  const newClasses = shades?.split(" ").map((shade) => classOfShade?.[Number(shade)]);
  for (const [i, index] of squaresOf(flip).entries()) {
    classes[index] = newClasses?.[i] ?? (classes[index] ? "" : LIVE);
  }
}

/** @param {HTMLElement} newSheet A whole table, with the drawing of the board's edges. */
function takeSheet(newSheet) {
  const sheet = get(".sheet", HTMLElement);
  const before = viewport();
  const newTds = [...newSheet.querySelectorAll("td")];
  classes = newTds.map((td) => td.className);
  // The classes of a sheet decide its rows and columns. Keeping those saves laying them out again.
  if (sheet.className === newSheet.className) {
    const newTable = get("table", HTMLTableElement, newSheet);
    table().dataset.view = newTable.dataset.view;
    Object.assign(sheet.dataset, newSheet.dataset);
    find("#edge", SVGElement)?.remove();
    sheet.append(...newSheet.querySelectorAll("#edge"));
  } else {
    sheet.replaceWith(newSheet);
    tds = newTds;
  }

  // Cells keep their colours when the view moves.
  const { left, top, scale, columns } = viewport();
  const oldIndexes = classes.map((_, index) => {
    const x = index % columns + (left - before.left) / scale;
    const y = Math.floor(index / columns) + (top - before.top) / scale;
    return scale === before.scale && x >= 0 && x < before.columns ? y * before.columns + x : -1;
  });
  previous.classes = oldIndexes.map((index) => previous.classes[index]);
  ages = oldIndexes.map((index) => ages[index]);
}

/**
 * Shows cells before the server has them. Those out of view or right already are left out.
 * @param {Preview} preview
 * @param {Point[]} cells
 */
export function addToPreview(preview, cells) {
  preview.cells.push(...cells.filter((cell) => isInView(cell) && classOf(cell) !== preview.name));
  previews.add(preview);
  paint();
}

/** @param {Preview} preview */
export function removePreview(preview) {
  previews.delete(preview);
  paint();
}

/**
 * The number of a cell's square. No square has it if the cell is out of view.
 * @param {Point} cell
 */
function indexOf(cell) {
  const { columns } = viewport();
  const { x, y } = squareOf(cell);
  return x >= 0 && x < columns ? y * columns + x : -1;
}

function paint() {
  const names = [...classes];
  for (const { cells, name } of previews) for (const cell of cells) names[indexOf(cell)] = name;
  let added = 0;
  for (const [index, td] of tds.entries()) {
    const name = names[index];
    const age = name === classes[index] && ages[index];
    if (td.className !== name) td.className = name;
    if (!age) td.removeAttribute("data-age");
    else if (td.getAttribute("data-age") !== age) td.setAttribute("data-age", age);
    if (name.startsWith(LIVE)) added++;
    if (classes[index].startsWith(LIVE)) added--;
  }
  // The counters describe the table, previews included.
  const count = BigInt(population.replaceAll(",", "")) + BigInt(added);
  setText("#generation", generation.toLocaleString("en"));
  const zero = find("#zero em", HTMLElement);
  if (zero) {
    const distance = generation - Number(zero.dataset.zero);
    zero.textContent = distance.toLocaleString("en", { signDisplay: "always" });
  }
  setText("#population", count.toLocaleString("en"));
}
