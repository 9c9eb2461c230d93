/**
 * Reads the form of a POST for the validators. Hono's own parser takes any number of fields, and
 * waits for ever for a body that has stopped coming.
 */
import { parseMultipartRequest } from "@remix-run/multipart-parser";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import { HTTPException } from "hono/http-exception";
import { MAX_TEXT_BYTES } from "../../engine/limits.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { SMALL_BYTES } from "../../play/memory.ts";
import type { Upload } from "../../play/workers/jobs.ts";
import type { Env } from "../context.ts";
import { streamedFields } from "../http/url_encoded.ts";
import { Watchdog } from "../http/watchdog.ts";

type Field = [name: string, value: string | Upload];
type Decoder = (body: ReadableStream<Uint8Array>) => AsyncIterable<Field>;

const MAX_FIELDS = 32;
const MAX_FILES = 100;

/** Enough for a stroke over every square of the largest table. */
export const readForm = formReader(512 * 2 ** 10, async function* (body) {
  const text = await new Response(body).text();
  if (text.split("&", MAX_FIELDS + 1).length > MAX_FIELDS) throw tooManyFields();
  yield* new URLSearchParams(text);
});

/** For an import. URL-encoding makes pasted text longer. */
export const readUpload = formReader(2 * MAX_TEXT_BYTES, streamedFields);

function formReader(maxSize: number, decodeUrlEncoded: Decoder): MiddlewareHandler<Env> {
  const onError = () => {
    throw new TooLarge(`The request is larger than the limit of ${maxSize / 2 ** 20} MiB.`);
  };
  const parse = defineMiddleware<Env>(async (c, next) => {
    const fields = new FormData();
    const files = new Map<string, Upload[]>();
    c.req.bodyCache.formData = fields;
    c.set("files", files);
    const counts = { fields: 0, files: 0 };
    for await (const [name, value] of fieldsOf(c.req.raw, decodeUrlEncoded)) {
      if (typeof value === "string") {
        if (++counts.fields > MAX_FIELDS) throw tooManyFields();
        // Where a field is repeated, the last one counts.
        fields.set(name, value);
      } else {
        if (++counts.files > MAX_FILES) {
          throw new TooLarge(`Open at most ${MAX_FILES} files at once.`);
        }
        files.set(name, [...files.get(name) ?? [], value]);
      }
    }
    await next();
  });
  return every(meter(maxSize), bodyLimit({ maxSize, onError }), parse);
}

function tooManyFields(): TooLarge {
  return new TooLarge(`A form has at most ${MAX_FIELDS} fields.`);
}

/** Drops a body that stalls, and leaves a large one unread until there is memory for it. */
function meter(maxSize: number): MiddlewareHandler<Env> {
  return defineMiddleware<Env>(async (c, next) => {
    const { raw } = c.req;
    const reader = raw.body?.getReader();
    if (!reader) return await next();
    let received = 0;
    let watchdog: Watchdog;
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
        if (done) {
          watchdog.stop();
          return stream.close();
        }
        watchdog.report(value.length);
        if (received < SMALL_BYTES && (received += value.length) >= SMALL_BYTES) {
          watchdog.stop();
          await c.var.scheduler.reserveMemory(Number(c.req.header("Content-Length") ?? maxSize));
        }
        // What has arrived is read without a pause, so a large body has to let others in.
        if (received < SMALL_BYTES) stream.enqueue(value);
        else await c.var.scheduler.runPiece(() => stream.enqueue(value));
      },
    }, { highWaterMark: 0 });
    c.req.raw = new Request(raw.url, { method: raw.method, headers: raw.headers, body });
    await next().finally(() => watchdog.stop());
  });
}

async function* fieldsOf(request: Request, decodeUrlEncoded: Decoder): AsyncGenerator<Field> {
  const { body, headers } = request;
  const type = headers.get("Content-Type") ?? "";
  if (!body || headers.get("Content-Length") === "0") return;
  if (/^application\/x-www-form-urlencoded/i.test(type)) return yield* decodeUrlEncoded(body);
  // A body that does not state its length may still be empty.
  if (!/^multipart\//i.test(type)) {
    for await (const chunk of body) if (chunk.length > 0) throw notAForm();
    return;
  }
  try {
    const limits = { maxFileSize: Infinity, maxTotalSize: Infinity };
    for await (const part of parseMultipartRequest(request, limits)) {
      const { name = "", filename = "" } = part;
      yield [name, part.isFile ? { name: filename, bytes: part.arrayBuffer } : part.text];
    }
  } catch (error) {
    throw error instanceof HTTPException ? error : notAForm();
  }
}

function notAForm(): Refusal {
  return new Refusal("The request's body is not a form.");
}
