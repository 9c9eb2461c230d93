/**
 * Reads the form of a POST for the validators. Hono's own parser takes any number of fields, and
 * waits for ever for a body that has stopped coming.
 */
import { MaxPartsExceededError, parseFormData } from "@remix-run/form-data-parser";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import { HTTPException } from "hono/http-exception";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { SMALL_BYTES } from "../../play/policy.ts";
import type { Env } from "../context.ts";
import { Watchdog } from "../progress.ts";
import { urlEncodedFields } from "../url_encoded.ts";

type Field = [name: string, value: string | File];

const MAX_FIELDS = 32;

const parse = defineMiddleware<Env>(async (c, next) => {
  const fields = c.req.bodyCache.formData = new FormData();
  let count = 0;
  for await (const [name, value] of await fieldsOf(c.req.raw)) {
    if (++count > MAX_FIELDS) throw tooMany();
    // Where a field is repeated, the last one counts.
    fields.set(name, value);
  }
  await next();
});

/** The default is enough for a stroke over every square of the largest table. */
export function readForm(maxSize = 512 * 2 ** 10): MiddlewareHandler<Env> {
  const onError = () => {
    throw new TooLarge(`The request is larger than the limit of ${maxSize / 2 ** 20} MiB.`);
  };
  return every(meter(maxSize), bodyLimit({ maxSize, onError }), parse);
}

/** Drops a body that stalls, and leaves a large one unread until the pool has room for it. */
function meter(maxSize: number): MiddlewareHandler<Env> {
  return defineMiddleware<Env>(async (c, next) => {
    const { raw } = c.req, reader = raw.body?.getReader();
    if (!reader) return await next();
    let received = 0, watchdog: Watchdog;
    const body = new ReadableStream<Uint8Array>({
      start(stream) {
        const message = "The request stopped arriving.";
        watchdog = new Watchdog(() => stream.error(new HTTPException(408, { message })));
      },
      async pull(stream) {
        watchdog.report(0);
        const { done, value } = await reader.read().catch(() => {
          throw new HTTPException(408, { message: "The request did not arrive whole." });
        });
        if (done) return watchdog.stop(), stream.close();
        watchdog.report(value.length);
        if (received < SMALL_BYTES && (received += value.length) >= SMALL_BYTES) {
          watchdog.stop();
          await c.var.ticket.admit(Number(c.req.header("Content-Length") ?? maxSize));
        }
        stream.enqueue(value);
      },
    }, { highWaterMark: 0 });
    c.req.raw = new Request(raw.url, { method: raw.method, headers: raw.headers, body });
    await next().finally(() => watchdog.stop());
  });
}

async function fieldsOf(request: Request): Promise<Iterable<Field> | AsyncIterable<Field>> {
  const { body, headers } = request;
  if (!body || headers.get("Content-Length") === "0") return [];
  if (/^application\/x-www-form-urlencoded/i.test(headers.get("Content-Type") ?? "")) {
    return urlEncodedFields(body);
  }
  const limits = { maxParts: MAX_FIELDS, maxFileSize: Infinity, maxTotalSize: Infinity };
  return await parseFormData(request, limits).catch((error) => {
    if (error.cause instanceof HTTPException) throw error.cause;
    if (error instanceof MaxPartsExceededError) throw tooMany();
    throw new Refusal("The request's body is not a form.");
  });
}

function tooMany(): TooLarge {
  return new TooLarge(`A form has at most ${MAX_FIELDS} fields.`);
}
