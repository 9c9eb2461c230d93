// Keeps the frames that answers bring, and shows each when it is due. A frame is a `template`:
// see views/frames.tsx. Most hold only their changes to the one before, so none may be left out.
// @ts-check
import { emit, get, stage } from "./dom.js";
import { imageOf, showImages } from "./images.js";
import { generationOnScreen, showFrames } from "./table.js";

/** The next poll goes when the frames in hand will last no longer than this. */
const LEAD_MS = 750;
/** An answer that is this much later than the last is put down to the network. */
const JITTER_MS = 200;
/** Above so many generations a second, the stylesheet leaves out what cannot be seen. */
const FAST = 10;
/** The images of so many frames are decoded before they are due. */
const DECODED_AHEAD = 6;

/** @type {HTMLTemplateElement[]} */
const waiting = [];
/** A generation and the time when it is due. The speed is 0 while frames come one at a time. */
let timeline = { generation: 0, time: 0, speed: 0 };
let isHeld = false;
let animationFrame = 0;

/** @param {HTMLElement} frame */
function generationOf(frame) {
  return Number(frame.dataset.generation);
}

/** @param {HTMLElement} frame */
function timeOf(frame) {
  const { generation, time, speed } = timeline;
  return speed ? time + 1000 * (generationOf(frame) - generation) / speed : 0;
}

export function needsFrames() {
  const last = waiting.at(-1);
  return !last || timeOf(last) < performance.now() + LEAD_MS;
}

/** Whether the last answer ends before the generation on screen, as on a slow link it can. */
export function isCatchingUp() {
  const last = waiting.at(-1);
  return last !== undefined && generationOf(last) < generationOnScreen();
}

/**
 * While an edit is unanswered, the generation that it applies to stays on screen.
 * @param {boolean} shouldHold
 */
export function holdFrames(shouldHold) {
  isHeld = shouldHold;
}

/** @param {HTMLTemplateElement[]} frames */
function receive(frames) {
  const [first] = frames;
  const { speed: speedText = 0, wait, restart } = first.dataset;
  const speed = Number(speedText);
  stage.classList.toggle("fast", speed > FAST);
  const time = performance.now() + Number(wait ?? 0);
  const delay = time - timeOf(first);
  // Without `data-wait` they follow the frames in hand, unless they have all come too late.
  const isInStep = wait
    ? delay >= 0 && delay < JITTER_MS
    : frames.some((frame) => timeOf(frame) > time);
  // After a change to the board, the frames in hand are of a future that will not happen.
  if (restart) show([...waiting.splice(0), ...frames.splice(0, 1)]);
  if (restart || speed !== timeline.speed || !isInStep) {
    const generation = Math.max(generationOf(first), wait ? 0 : generationOnScreen());
    timeline = { generation, time, speed };
  }
  waiting.push(...frames);
  showWhatIsDue();
}

/**
 * The answer to a pan starts at the generation that was on screen when the pan was sent. Play has
 * gone on since, so its first frames are passed through unseen: time never goes back.
 * @param {HTMLTemplateElement} frame
 */
function isDue(frame) {
  const ahead = generationOf(frame) - generationOnScreen();
  if (ahead <= 0) return ahead === 0;
  return !isHeld && timeOf(frame) <= performance.now() && imageOf(frame)?.complete !== false;
}

function showWhatIsDue() {
  const due = waiting.splice(0, waiting.findLastIndex(isDue) + 1);
  if (due.length > 0) show(due);
  waiting.slice(0, DECODED_AHEAD).forEach(imageOf);
  cancelAnimationFrame(animationFrame);
  if (waiting.length > 0) animationFrame = requestAnimationFrame(animate);
}

function animate() {
  if (isHeld) timeline = { ...timeline, generation: generationOnScreen(), time: performance.now() };
  showWhatIsDue();
}

/** @param {HTMLTemplateElement[]} frames */
function show(frames) {
  showFrames(frames, timeline.speed > 0);
  showImages(frames);
  // htmx has turned each `hx-partial` in a frame into a template. Only the last for an id counts.
  const partials = frames.flatMap(({ content }) => [...content.querySelectorAll("template")]);
  const latest = new Map(partials.map((partial) => [partial.id, partial]));
  // Explain's drawing comes with every frame, which is too often to go through htmx.
  const explanation = latest.get("explanation");
  if (explanation) get("#explanation", HTMLElement).replaceChildren(explanation.content);
  latest.delete("explanation");
  if (latest.size === 0) return;
  const text = [...latest.values()].map(({ outerHTML }) => outerHTML).join("");
  htmx.swap({ text, target: stage, swap: "none" });
  emit("life:updated");
}

htmx.registerExtension("frames", {
  handle_swap(style, _target, fragment) {
    if (style !== "frames") return false;
    receive([...fragment.querySelectorAll("template")]);
    return [];
  },
});

document.addEventListener("htmx:config:request", ({ detail: { ctx: { request } } }) => {
  request.body.set("patch", "1");
  if (matchMedia("(prefers-color-scheme: dark)").matches) request.body.set("dark", "1");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) request.body.set("motion", "reduced");
});
