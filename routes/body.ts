/** Reads request bodies, and stops reading as soon as one is too long or too slow. */
import { HTTPException } from "hono/http-exception";
import { parseForm } from "../play/upload.ts";
import type { Context } from "./context.ts";
import { Fields } from "./fields.ts";

/** Enough for a stroke over every square of the largest table. */
const FORM_BYTES = 512 * 2 ** 10;
const TIMEOUT = 60_000;

export async function readBody(c: Context, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const tooLong = () =>
    new HTTPException(413, {
      message: `The request is larger than the limit of ${limit / 2 ** 20} MiB.`,
    });
  if (Number(c.req.header("Content-Length")) > limit) throw tooLong();
  const buffer = new ArrayBuffer(0, { maxByteLength: limit }), stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const collect = (piece: Uint8Array) => {
    const length = buffer.byteLength;
    if (length + piece.length > limit) throw tooLong();
    buffer.resize(length + piece.length);
    new Uint8Array(buffer).set(piece, length);
  };
  try {
    await c.req.raw.body?.pipeTo(new WritableStream({ write: collect }), { signal: stop.signal });
  } catch (error) {
    if (error instanceof HTTPException) throw error;
    throw new HTTPException(408, { message: "The request did not arrive whole and in time." });
  } finally {
    clearTimeout(timer);
  }
  return new Uint8Array(buffer.transferToFixedLength());
}

/** The query of a GET, or the form of a POST. */
export async function readFields(c: Context): Promise<Fields> {
  if (c.req.method !== "POST") return new Fields(c.req.query());
  const body = await readBody(c, FORM_BYTES);
  if (body.length === 0) return new Fields({});
  return new Fields(Object.fromEntries(await parseForm(body, c.req.header("Content-Type"))));
}
