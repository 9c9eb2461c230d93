// The queue of actions. htmx sends them in order (see `hx-sync` on the body). This module keeps
// track of those that are unanswered, and tells the others through the events in types.d.ts.
// @ts-check
import { closest, emit, get, setText, stage } from "./dom.js";
import { holdFrames } from "./frames.js";
import { fetchUntilAnswered } from "./retry.js";
import { generationOnScreen, removePreview, viewOnScreen } from "./table.js";

const WARN_AFTER_MS = 3000;

const waitingNotice = get("#waiting", HTMLElement);

/** @type {Map<HtmxContext, Action>} */
const pending = new Map();

/** The unanswered actions, oldest first. */
export function pendingActions() {
  return [...pending.values()];
}

export function isBusy() {
  return pending.size > 0;
}

/**
 * Queues an action that has no form.
 * @param {string} path
 * @param {Fields} values
 * @param {Optimistic} [optimistic]
 */
export function post(path, values, optimistic) {
  return htmx.ajax("POST", path, { source: stage, values, optimistic });
}

/** @param {HtmxContext} ctx */
function keepTrying(ctx) {
  // A swap may take the sender off the page, and htmx would then drop the answer.
  ctx.sourceElement = stage;
  ctx.target = stage;
  ctx.fetch = fetchUntilAnswered;
  ctx.request.timeout = 0;
}

/** @param {HtmxContext} ctx */
function enqueue(ctx) {
  const { form, submitter } = ctx.request;
  const expects = submitter?.dataset.expects ?? form?.dataset.expects;
  const edits = !form || form.matches("[data-edits]");
  const action = { form, expects, edits, ...ctx.optimistic };
  pending.set(ctx, action);
  if (action.edits) holdFrames(true);
  emit("life:queued", action);
  setTimeout(() => {
    if (pending.has(ctx)) waitingNotice.hidden = false;
  }, WARN_AFTER_MS);
}

/** @param {HtmxContext} ctx */
function dequeue(ctx) {
  const action = pending.get(ctx);
  if (!action) return;
  pending.delete(ctx);
  holdFrames(pendingActions().some(({ edits }) => edits));
  // An accepted edit is in the frame by now, and a refused one must go.
  if (action.preview) removePreview(action.preview);
  emit("life:answered", { ...action, isRefused: !ctx.response || ctx.response.status >= 400 });
  if (isBusy()) return;
  waitingNotice.hidden = true;
  // htmx frees its own queue only after this event, and would drop a poll until then.
  setTimeout(() => {
    if (!isBusy()) emit("life:idle");
  });
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { method, body } = ctx.request;
  const isAction = method === "POST";
  if (isAction || ctx.sourceElement === stage) keepTrying(ctx);
  if (!isAction) return;

  // The server applies each `once` a single time, which makes it safe to send an action again.
  body.set("once", crypto.getRandomValues(new Uint32Array(3)).join(""));
  enqueue(ctx);
});

// htmx read the fields when the action was queued, but the answer is to differ from what the window
// has now. That includes frames yet to be shown, while the action applies to the one on screen.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const { body } = ctx.request;
  if (!pending.has(ctx)) return;
  for (const { name, value } of get("#seen", HTMLElement).querySelectorAll("input")) {
    body.set(name, value);
  }
  body.set("generation", `${generationOnScreen()}`);
  body.set("view", viewOnScreen());
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  dequeue(ctx);
  emit("life:updated");
});

addEventListener("beforeunload", (event) => {
  if (!waitingNotice.hidden) event.preventDefault();
});

// The notice of a refusal stays until the next action succeeds, or until it is clicked.
get("#notice", HTMLElement).addEventListener("click", (event) => {
  if (!closest(event, "form")) setText("#notice", "");
});
