// Turns pointers and keys into requests. Life itself runs on the server.
/// <reference no-default-lib="true" />
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/// <reference lib="esnext" />
// @ts-check

/** @typedef {number[]} Pair */
/** @typedef {{ paint: boolean, cells: Map<string, Pair> }} Stroke */

/** @type {(id: string) => any} */
const $ = (id) => document.getElementById(id);
/** @type {(to: EventTarget, type: string, listener: (event: any) => unknown) => void} */
const on = (to, type, listener) => to.addEventListener(type, listener, { passive: false });
const { htmx } = /** @type {any} */ (globalThis);
const stage = $("stage");

// Requests

/** Actions that are queued or under way. */
let pending = 0;
/** Whether an action displaced a poll, which is then made up for. */
let pollOwed = false;

/** @type {(path: string, values: object, stroke?: Stroke) => void} */
const post = (path, values, stroke) => htmx.ajax("POST", path, { source: stage, values, stroke });
const refresh = () => htmx.ajax("GET", "/frame", { source: stage });

on(document, "htmx:config:request", (event) => {
  const { request, sourceElement } = event.detail.ctx;
  if (request.method === "POST") pending++;
  if (sourceElement.id === "import") $("file").value = "";
  if (sourceElement.id !== "poller") return;
  if (document.hidden) event.preventDefault();
  else pollOwed = true;
});

on(document, "htmx:after:request", ({ detail: { ctx } }) => {
  $("trouble").textContent &&= "";
  if (ctx.response.status < 400) strokes.delete(ctx.stroke);
  ctx.text = ctx.text.replace(
    /(<hx-partial id="window">.*?)<td(.*)(<\/table>.*?<\/hx-partial>)/s,
    patch,
  );
});

/** The markup around the rows of the table on screen. */
let shownAround = "";

/**
 * When nothing but cells differs, copies their classes and takes the table out of the answer.
 * Parsing and morphing thousands of cells would double the cost of a frame.
 * @type {(...parts: string[]) => string}
 */
function patch(partial, before, rows, after) {
  if (shownAround !== before + after) {
    shownAround = before + after;
    return partial;
  }
  const tds = $("board").querySelectorAll("td");
  rows.split("<td").forEach((td, i) => tds[i].classList.toggle("on", td[0] !== ">"));
  return "";
}

on(document, "htmx:finally:request", ({ detail: { ctx } }) => {
  const isAction = ctx.request.method === "POST", { reason } = ctx.request.signal;
  const wasCancelled = reason && reason !== "timeout";
  // The server explains its own failures; a dead connection or a proxy does not.
  const isAway = ctx.text === undefined || ctx.response.status >= 400 && !/^<hx-/.test(ctx.text);
  if (isAway && !wasCancelled) {
    if (isAction) $("notice").textContent = "The server is away. Your edit was not saved.";
    else $("trouble").textContent ||= "The server is away. Retrying…";
  }
  if (strokes.delete(ctx.stroke)) show(ctx.stroke, !ctx.stroke.paint);
  for (const stroke of strokes) show(stroke);
  if (ctx.sourceElement.id !== "poller") point(cursor);
  else if (!wasCancelled) pollOwed = false;
  if (isAction && --pending === 0) {
    $("speed").form.reset();
    announceCursor();
    setTimeout(catchUp);
  }
});

/** Sends what had to wait for the queue to empty. */
function catchUp() {
  drag();
  if (pollOwed && $("poller")) htmx.trigger($("poller"), "every");
}

on($("notice"), "click", () => $("notice").textContent = "");
on(document, "visibilitychange", () => document.hidden || refresh());

const narrow = matchMedia("(width < 780px)");
function reportScreen() {
  const before = $("screen").value;
  $("screen").value = narrow.matches ? "phone" : "desktop";
  if ($("screen").value !== before) refresh();
}
on(narrow, "change", reportScreen);
reportScreen();

// A square is a column and row of the table. A cell is a place on the plane.

/** @type {() => Pair} */
const size = () => [$("board").rows[0].cells.length, $("board").rows.length];
/** @type {() => number[]} The top-left cell, and the cells to a square's side. */
const view = () => $("board").dataset.view.split(",").map(Number);
/** @type {(square: Pair) => Pair} */
const cellAt = (square) => square.map((at, axis) => view()[axis] + at * view()[2]);
/** @type {(cell: Pair) => Element | undefined} */
const tdOf = ([x, y]) => $("board").rows[y - view()[1]]?.cells[x - view()[0]];
/** @type {(cell: Pair) => boolean} */
const isLive = (cell) => Boolean(tdOf(cell)?.classList.contains("on"));
const isFar = () => view()[2] > 1;

/** @type {(at: { clientX: number, clientY: number }) => Pair} */
function squareAt({ clientX, clientY }) {
  const { left, top, width } = $("board").getBoundingClientRect(), side = width / size()[0];
  return [Math.floor((clientX - left) / side), Math.floor((clientY - top) / side)];
}

/** @type {(steps: number, cell: Pair) => void} */
const zoom = (steps, [x, y]) => post("/zoom", { steps, x, y });
/** @type {(cell: Pair) => void} */
const click = ([x, y]) => isFar() ? zoom(1, [x, y]) : post("/cells", { x, y });

let cursor = size().map((squares) => squares >> 1);

/** Moves the cursor, and the shape's ghost with it. @param {Pair} square */
function point(square) {
  cursor = square.map((at, axis) => Math.max(0, Math.min(size()[axis] - 1, at)));
  $("pointer").setAttribute("viewBox", `0 0 ${size().join(" ")}`);
  $("pointer").classList.toggle("far", isFar());
  $("cursor").setAttribute("transform", `translate(${cursor})`);
}
point(cursor);

// Strokes show at once, and again after every swap until the server has them.

/** @type {Set<Stroke>} */
const strokes = new Set();

/** @type {(stroke: Stroke, live?: boolean) => void} */
function show(stroke, live = stroke.paint) {
  for (const cell of stroke.cells.values()) tdOf(cell)?.classList.toggle("on", live);
}

/**
 * Adds a line of cells, since a fast pointer skips some.
 * @type {(stroke: Stroke, from: Pair, to: Pair) => void}
 */
function extend({ paint, cells }, from, to) {
  const steps = Math.max(1, ...to.map((at, axis) => Math.abs(at - from[axis])));
  for (let step = 0; step <= steps; step++) {
    const cell = from.map((at, axis) => Math.round(at + (to[axis] - at) * step / steps));
    if (!tdOf(cell) || isLive(cell) === paint) continue;
    cells.set(`${cell}`, cell);
    tdOf(cell)?.classList.toggle("on", paint);
  }
}

// Pointers: a press becomes a click, a stroke, a drag or a pinch.

/** @type {Map<number, PointerEvent>} */
const pointers = new Map();
/**
 * `from` and `to` are squares not yet panned. While it has a `start`, it may still be a click.
 * @type {{ from: Pair, to: Pair, cell: Pair, start?: PointerEvent, stroke?: Stroke } | null}
 */
let press = null;
/** How far apart two fingers were at the last zoom. */
let spread = 0;

/** The middle of the fingers, and how far they are apart. */
function grip() {
  const [a, b = a] = pointers.values();
  const square = squareAt({ clientX: (a.x + b.x) / 2, clientY: (a.y + b.y) / 2 });
  return { square, apart: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Sends what a drag has covered, one request at a time. */
function drag(now = false) {
  if (!press || press.start || press.stroke || pending && !now) return;
  const [x, y] = press.from.map((at, axis) => at - (press?.to[axis] ?? at));
  press.from = press.to;
  if (x || y) post("/pan", { x, y });
}

function dropStroke() {
  if (press?.stroke && strokes.delete(press.stroke)) show(press.stroke, !press.stroke.paint);
}

on(stage, "pointerdown", (event) => {
  if (event.button > 1) return;
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  dropStroke();
  const { square, apart } = grip(), cell = cellAt(square);
  press = { from: square, to: square, cell };
  spread = apart;
  if (pointers.size > 1 || event.button || event.shiftKey) return;
  point(square);
  if ($("tool-outline").dataset.tool !== "cell" || isFar()) return press.start = event;
  strokes.add(press.stroke = { paint: !isLive(cell), cells: new Map() });
  extend(press.stroke, cell, cell);
});

on(stage, "pointermove", (event) => {
  point(squareAt(event));
  if (!press || !pointers.has(event.pointerId)) return;
  pointers.set(event.pointerId, event);
  const { square, apart } = grip(), { start, stroke } = press;
  if (stroke) extend(stroke, cellAt(press.to), cellAt(square));
  if (start && Math.hypot(event.x - start.x, event.y - start.y) > 14) delete press.start;
  press.to = square;
  if (spread && Math.abs(Math.log2(apart / spread)) > 0.6) {
    zoom(apart > spread ? 1 : -1, cellAt(square));
    spread = apart;
    press = { from: square, to: square, cell: press.cell };
  } else if (!spread || Math.abs(apart - spread) < 20) drag();
});

on(stage, "pointerup", ({ pointerId }) => {
  if (!pointers.delete(pointerId) || !press) return;
  const { start, stroke, cell: [x, y] } = press;
  if (start) click([x, y]);
  else if (!stroke) drag(true);
  else if (stroke.cells.size === 1) post("/cells", { x, y }, stroke);
  else post("/stroke", { paint: stroke.paint, cells: [...stroke.cells.keys()].join(" ") }, stroke);
  press = null;
});

on(stage, "pointercancel", ({ pointerId }) => {
  pointers.delete(pointerId);
  dropStroke();
  press = null;
});

let scrolled = 0;
on(stage, "wheel", (event) => {
  event.preventDefault();
  // A trackpad's pinch arrives as small scrolls with Ctrl held.
  scrolled += event.deltaY * (event.deltaMode || event.ctrlKey ? 8 : 1);
  if (Math.abs(scrolled) < 90 || pending) return;
  zoom(-Math.sign(scrolled), cellAt(squareAt(event)));
  scrolled = 0;
});

// Keys. Each button names its own in aria-keyshortcuts.

/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Pair} by */
function moveCursor([x, y]) {
  const wanted = [cursor[0] + x, cursor[1] + y];
  point(wanted);
  if (`${cursor}` !== `${wanted}`) post("/pan", { x, y });
  else announceCursor();
}

function announceCursor() {
  if (!stage.matches(":focus-visible")) return;
  const isOn = $("board").rows[cursor[1]].cells[cursor[0]].className;
  $("cursor-status").textContent = `${cellAt(cursor).join(", ")}: ${isOn ? "live" : "dead"}`;
}

/** @param {number} steps */
function changeSpeed(steps) {
  const speed = $("speed");
  if (!speed.options[speed.selectedIndex + steps]) return;
  speed.selectedIndex += steps;
  htmx.trigger(speed, "change");
}

on(stage, "focus", () => moveCursor([0, 0]));

on(document, "keydown", (event) => {
  const { key, target, shiftKey, altKey } = event, control = event.ctrlKey || event.metaKey;
  if (altKey || target.matches("input, textarea, select")) return;
  if (key === " " && target.matches("button, summary")) return;
  const name = (control ? "Control+" : "") +
    (shiftKey && (control || ARROWS[key]) ? "Shift+" : "") +
    (key === " " ? "Space" : key === "+" ? "Plus" : key);
  const owner = $("game").querySelector(`[aria-keyshortcuts~="${CSS.escape(name)}" i]`);
  if (target === stage && ARROWS[name]) moveCursor(ARROWS[name]);
  else if (target === stage && name === "Enter") click(cellAt(cursor));
  else if (name === "[" || name === "]") {
    changeSpeed(name === "]" ? 1 : -1);
  } else if (!owner || owner.closest("[hidden]")) return;
  else if (owner.matches("input")) owner.focus();
  else owner.click();
  event.preventDefault();
});

// Files and the clipboard

on(document, "dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
on(document, "drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  $("file").files = event.dataTransfer.files;
  $("import").requestSubmit();
});

on(document, "click", async ({ target }) => {
  const { copy } = target.dataset;
  if (!copy) return;
  try {
    const response = copy.startsWith("/") ? await fetch(copy) : new Response(copy);
    if (!response.ok) return htmx.ajax("GET", copy, { source: stage });
    await navigator.clipboard.writeText(await response.text());
    $("last-action").textContent = "Copied to the clipboard.";
  } catch {
    $("notice").textContent = "The browser could not copy this. Download or select it instead.";
  }
});
