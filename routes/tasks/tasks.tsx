/** Working on a copy of a task, and the page on which its maker sees those that are handed in. */
import { Hono } from "hono";
import * as v from "valibot";
import { startAgain } from "../../engine/game/tasks/actions.ts";
import { MAX_HAND_INS, MAX_PERSON_NAME } from "../../engine/limits.ts";
import { Missing } from "../../engine/refusal.ts";
import { act } from "../../play/act.ts";
import { loadCopies, type Versions } from "../../play/tasks/copies.ts";
import { handInCopy, takeBackCopy } from "../../play/tasks/hand_in.ts";
import { isId } from "../../store/kv/ids.ts";
import { loadLink, NO_LINK } from "../../store/links.ts";
import { isPlayer, readPlayer } from "../../store/players.ts";
import { Scripts } from "../../views/components/document.tsx";
import { renderFragments } from "../../views/components/fragments.tsx";
import { CopiesPage, renderCopyChanges } from "../../views/tasks/copies.tsx";
import { type Env, isHtmx } from "../context.ts";
import { answer } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { renewSecret } from "../http/cookies.ts";
import { anyText, form, query, whole, words } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const taskRoutes = new Hono<Env>();

taskRoutes.post("/task/restart", action, async (c) => answer(c, await act(c.var, startAgain)));

const nameForm = form({ name: v.exactOptional(words("The name", MAX_PERSON_NAME)) });

taskRoutes.post("/task/hand-in", action, nameForm, async (c) => {
  return answer(c, await handInCopy(c.var, c.req.valid("form").name));
});

taskRoutes.post("/task/take-back", action, async (c) => answer(c, await takeBackCopy(c.var)));

/** A poll says which copies its page has, and when one of them last changed. */
const copiesQuery = query({
  shown: anyText,
  since: v.exactOptional(whole("The time", 0, Number.MAX_SAFE_INTEGER)),
});

taskRoutes.get("/s/:id/copies", limit("heavy"), copiesQuery, async (c) => {
  const { store, services: { assets, settings: { restAfter } } } = c.var;
  const id = c.req.param("id");
  // Without the poller in its status, the page stops polling.
  c.set("renderGone", (message) => renderFragments({ "copies-status": message, copies: null }));
  const [player, link] = await Promise.all([
    readPlayer(c.var, 0),
    isId(id) && store.links.peek(id),
  ]);
  if (!link || !link.value || link.value.isDeleted) throw new Missing(NO_LINK);
  if (!isPlayer(player, link.value.owner)) {
    throw new Missing("Only the maker of this link can see the copies that are handed in.");
  }

  const { since, ...sent } = c.req.valid("query");
  const isPoll = isHtmx(c) && since !== undefined;
  const shown = parseVersions(isPoll ? sent.shown : "");
  const { versions, changed } = await loadCopies(c.var, player, id, shown);
  const fields = new URLSearchParams({ shown: spellVersions(versions), since: `${Date.now()}` });
  const next = `${c.req.path}?${fields}`;
  const state = { path: c.req.path, count: versions.size, changed, next };
  if (!isPoll) {
    renewSecret(c);
    const { title, task } = await loadLink(c.var, id);
    const page = await c.render(<CopiesPage {...{ assets, title, task, state }} />, {
      title: `Copies of ${title || "a task"}`,
      head: <Scripts assets={assets} next={null} />,
    });
    return compressedHtml(c, await page.text());
  }

  const gone = [...shown.keys()].filter((key) => !versions.has(key));
  const hasChanged = changed.length > 0 || gone.length > 0;
  const rests = !hasChanged && restAfter > 0 && Date.now() - since >= restAfter * 60_000;
  const changes = hasChanged || rests
    ? renderCopyChanges({ ...state, next: rests ? null : next }, new Set(shown.keys()), gone)
    : "";
  // Any answer takes down the notice of a poll that has failed.
  return compressedHtml(c, changes + renderFragments({ notice: null }));
});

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
