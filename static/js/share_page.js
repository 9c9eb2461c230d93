// The entry point of a share link's page, where a visitor can play and look but not edit.
// @ts-check
import "./trouble.js";
import { find, get, stage } from "./dom.js";
import { holdFrames, isCatchingUp, needsFrames } from "./frames.js";
import { Navigation } from "./navigation.js";
import { keepStageFitted, measureScreen } from "./stage.js";
import { generationOnScreen } from "./table.js";
import { zoomByWheel } from "./wheel.js";

/** Its hidden fields hold the visitor's generation and view, since the server stores neither. */
const form = get("#playback", HTMLFormElement);

/** @type {Set<HtmxContext>} */
const unanswered = new Set();

/** @param {Fields} values */
function send(values) {
  return htmx.ajax("GET", form.action, { source: form, values });
}

/**
 * Sets the fields that say where the visitor is.
 * @param {FormData | URLSearchParams} fields
 * @param {boolean} isPoll A poll goes on from the last frame in hand, not from the one on screen.
 */
function setPlace(fields, isPoll) {
  for (const [name, value] of new FormData(form)) fields.set(name, `${value}`);
  fields.set("before", `${fields.get("screen")}`);
  fields.set("screen", measureScreen());
  if (!isPoll) fields.set("generation", `${generationOnScreen()}`);
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.sourceElement === form) unanswered.add(ctx);
  else if (document.hidden || !needsFrames()) event.preventDefault();
  if (ctx.request.submitter) holdFrames(true);
});

// htmx read the form when the request was queued, but a move starts where the last one ended.
// A link that has ended leaves the form empty, and then there is nothing to ask for.
document.addEventListener("htmx:before:request", (event) => {
  if (form.length === 0) return event.preventDefault();
  const { ctx } = event.detail;
  const url = new URL(ctx.request.action, location.href);
  setPlace(url.searchParams, !unanswered.has(ctx));
  ctx.request.action = url.href;
});

find("#take", HTMLButtonElement)?.form?.addEventListener("formdata", ({ formData }) => {
  setPlace(formData, false);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  unanswered.delete(ctx);
  if (unanswered.size === 0) holdFrames(false);
});

const navigation = new Navigation({
  isBusy: () => unanswered.size > 0 || isCatchingUp(),
  send(steps, cell, position) {
    send({ do: "zoom", steps, cell: `${cell.x},${cell.y}`, at: `${position.x},${position.y}` });
  },
});

zoomByWheel(navigation, () => stage.matches(":active"));
stage.addEventListener("pointerdown", (event) => {
  stage.setPointerCapture(event.pointerId);
  if (event.isPrimary) navigation.grab(event);
});
stage.addEventListener("pointermove", (event) => {
  if (event.isPrimary && event.buttons) navigation.moveTo(event);
});
stage.addEventListener("click", () => find("#how-to-edit", HTMLElement)?.removeAttribute("hidden"));
stage.addEventListener("lostpointercapture", () => navigation.release());

keepStageFitted(() => send({ do: "look" }));
