// Says when the server cannot be reached, until any request succeeds again.
// @ts-check
/// <reference lib="dom" />
/// <reference path="./types.d.ts" />

/**
 * Pages without a board load this file too, so it cannot import dom.js.
 * @param {string} text
 */
function say(text) {
  const line = document.querySelector("#trouble");
  if (line && line.textContent !== text) line.textContent = text;
}

/** @param {HtmxContext} ctx */
function isSuccess({ response, text }) {
  if (!response) return false;
  return response.status === 204 || (response.status < 400 && Boolean(text));
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (isSuccess(ctx)) return say("");
  const { aborted, reason } = ctx.request.signal;
  const wasCancelled = aborted && reason !== "timeout";
  // The server may have explained the trouble itself.
  if (ctx.request.method === "GET" && !wasCancelled && !ctx.text?.startsWith("<hx-")) {
    say("The server is away. Retrying…");
  }
});
