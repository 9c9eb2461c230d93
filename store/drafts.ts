/**
 * A write too large for one atomic operation first leaves a draft that lists its new parts. The
 * final operation checks and removes the draft. So a draft that is still there names chunks that no
 * head uses, and removing it first makes sure that none ever will.
 */
import { chunkKeys } from "./chunks.ts";
import { FORMAT, type Part, randomId } from "./format.ts";
import { retrying } from "./kv.ts";

interface Contents {
  readonly format: number;
  readonly record: Deno.KvKey;
  readonly parts: readonly Part[];
}

export type Draft = Deno.KvEntry<Contents>;

export async function startDraft(
  kv: Deno.Kv,
  record: Deno.KvKey,
  parts: readonly Part[],
  expireIn: number,
): Promise<Draft> {
  const key = ["drafts", randomId()], value = { format: FORMAT, record, parts };
  const { versionstamp } = await retrying(() => kv.set(key, value, { expireIn }));
  return { key, value, versionstamp };
}

export async function discardDraft(kv: Deno.Kv, draft: Draft): Promise<void> {
  await retrying(() => {
    const operation = kv.atomic().check(draft).delete(draft.key);
    for (const key of chunkKeys(draft.value.record, draft.value.parts)) operation.delete(key);
    return operation.commit();
  });
}

/** Clears up after writers that died. One that is still alive just has to write again. */
export async function discardAllDrafts(kv: Deno.Kv): Promise<void> {
  const drafts = await retrying(() => Array.fromAsync(kv.list<Contents>({ prefix: ["drafts"] })));
  for (const draft of drafts) if (draft.value.format === FORMAT) await discardDraft(kv, draft);
}
