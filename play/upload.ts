import type { Pattern } from "../engine/formats/metadata.ts";
import { readPattern } from "../engine/formats/read.ts";
import { Refusal } from "../engine/refusal.ts";

export async function parseForm(body: Uint8Array<ArrayBuffer>, type = ""): Promise<FormData> {
  try {
    return await new Response(body, { headers: { "Content-Type": type } }).formData();
  } catch {
    throw new Refusal("The request's body is not a form.");
  }
}

/** Reads the import form, which is itself too large to parse between other players' polls. */
export async function readUpload(
  body: Uint8Array<ArrayBuffer>,
  type?: string,
): Promise<{ pattern: Pattern; fields: Record<string, unknown> }> {
  const { file, pattern, ...fields } = Object.fromEntries(await parseForm(body, type));
  const given = [file, pattern].filter((entry) => entry !== undefined);
  if (given.length === 0) throw new Refusal("The field “pattern” or “file” is missing.");
  const input = given.find((entry) => typeof entry === "string" ? entry : entry.size) ?? "";
  return {
    pattern: readPattern(typeof input === "string" ? input : await input.bytes()),
    // Only text can be handed to another thread.
    fields: Object.fromEntries(Object.entries(fields).filter(([, v]) => typeof v === "string")),
  };
}
