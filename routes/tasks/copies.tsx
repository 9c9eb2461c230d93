/** The page of thumbnails and its polls: of a link's copies, or of one task in a set. */
import { MAX_HAND_INS } from "../../engine/limits.ts";
import { loadCopies, type Versions } from "../../play/tasks/copies.ts";
import type { StoredPlayer } from "../../store/players.ts";
import { renderFragments } from "../../views/components/fragments.tsx";
import { CopiesPage, renderCopyChanges } from "../../views/tasks/copies.tsx";
import { PollingScripts } from "../../views/tasks/polling.tsx";
import type { Context } from "../context.ts";
import { compressedHtml } from "../http/compress.ts";
import { renewSecret } from "../http/cookies.ts";
import { nextPoll, pollIn } from "./polling.ts";

interface Subject {
  readonly player: StoredPlayer;
  readonly boards: readonly string[];
  readonly isOfSet: boolean;
  /** A poll has no need of it. */
  heading(): Promise<{ title: string; task: string }>;
}

export async function showCopies(c: Context, load: () => Promise<Subject>): Promise<Response> {
  const { assets } = c.var.services;
  // Without the poller in its status, the page stops polling.
  c.set("renderGone", (message) => renderFragments({ "copies-status": message, copies: null }));
  const { player, boards, isOfSet, heading } = await load();
  const poll = pollIn(c);
  const shown = parseVersions(poll?.shown ?? "");
  const { versions, changed } = await loadCopies(c.var, player, boards, shown);
  const next = nextPoll(c, spellVersions(versions));
  const state = { path: c.req.path, count: versions.size, changed, next, isOfSet };
  if (!poll) {
    renewSecret(c);
    const { title, task } = await heading();
    const page = await c.render(<CopiesPage {...{ assets, title, task, state }} />, {
      title: `Copies of ${title || "a task"}`,
      head: <PollingScripts assets={assets} />,
    });
    return compressedHtml(c, await page.text());
  }

  const gone = [...shown.keys()].filter((key) => !versions.has(key));
  const hasChanged = changed.length > 0 || gone.length > 0;
  const changes = hasChanged || poll.isIdle
    ? renderCopyChanges({ ...state, next: hasChanged ? next : null }, new Set(shown.keys()), gone)
    : "";
  // Any answer takes down the notice of a poll that has failed.
  return compressedHtml(c, changes + renderFragments({ notice: null }));
}

function spellVersions(versions: Versions): string {
  return [...versions].map(([key, { hash, generation }]) => `${key}.${hash}.${generation}`).join(
    "-",
  );
}

/** What is not a version is passed over, so that copy is sent again. */
function parseVersions(text: string): Versions {
  return new Map(
    text.split("-", MAX_HAND_INS).flatMap((part) => {
      const [, key, hash, generation] = /^([0-9a-f]+)\.(\w+)\.(\d+)$/.exec(part) ?? [];
      return key ? [[key, { hash, generation: Number(generation) }]] : [];
    }),
  );
}
