/** The teacher's side of a set: making it, changing it, and following its pupils. */
import { Hono } from "hono";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { byName, LIST_EDITS } from "../../engine/game/tasks/set.ts";
import { textOf } from "../../engine/game/tasks/task.ts";
import { keysOf } from "../../engine/keys.ts";
import { MAX_SET, MAX_TITLE } from "../../engine/limits.ts";
import { Missing } from "../../engine/refusal.ts";
import { checkItems, nameItems, ownTasks, taskOfItem } from "../../play/tasks/items.ts";
import { boardOf } from "../../play/tasks/pupils.ts";
import { codeFor } from "../../store/codes.ts";
import { set } from "../../store/kv/changes.ts";
import { isPlayer, loadPlayer } from "../../store/players.ts";
import { addSet, changeOwnSet, eraseSet, listSets, loadOwnSet, loadSet } from "../../store/sets.ts";
import { PlainPage } from "../../views/components/document.tsx";
import { renderFragments } from "../../views/components/fragments.tsx";
import { ProjectorPage } from "../../views/people/sharing.tsx";
import { PollingScripts } from "../../views/tasks/polling.tsx";
import { Progress, ProgressPage } from "../../views/tasks/progress.tsx";
import { progressAsCsv } from "../../views/tasks/progress_csv.ts";
import { SetEditor } from "../../views/tasks/set_editor.tsx";
import { SetLists } from "../../views/tasks/set_lists.tsx";
import type { Env } from "../context.ts";
import { linkTo, redirectTo } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { renewSecret } from "../http/cookies.ts";
import { anyText, choice, field, form, words } from "../http/schemas.ts";
import { playerAction } from "../middleware/game.ts";
import { pageFields } from "../middleware/page_fields.ts";
import { limit } from "../middleware/rate_limits.ts";
import { showCopies } from "./copies.tsx";
import { nextPoll, pollIn } from "./polling.ts";

export const setRoutes = new Hono<Env>();

/** For how many milliseconds a poll believes the cache about the names of the teacher's tasks. */
const NAMES_MAX_AGE = 60_000;

const title = v.pipe(words("The title", MAX_TITLE), v.transform((text) => text || "Untitled set"));
const items = field("The list of tasks", `at most ${MAX_SET.tasks} ids`, (text) => {
  const ids = text.split(/[\s,]+/, MAX_SET.tasks + 1).filter(Boolean);
  return ids.length <= MAX_SET.tasks ? ids : undefined;
});

setRoutes.get("/sets", limit("heavy"), pageFields, async (c) => {
  const lists = await listSets(c.var.store, await loadPlayer(c.var));
  return c.render(
    <PlainPage assets={c.var.services.assets}>
      <SetLists {...lists} />
    </PlainPage>,
    { title: "Sets" },
  );
});

setRoutes.post("/sets", limit("record"), playerAction, form({ title, items }), async (c) => {
  const { title, items } = c.req.valid("form");
  await checkItems(c.var, await loadPlayer(c.var), items);
  return redirectTo(c, `/sets/${await addSet(c.var, title, LIST_EDITS.add([], items))}/edit`);
});

setRoutes.get("/sets/:id", limit("heavy"), async (c) => {
  const { store, services: { assets } } = c.var;
  const { path } = c.req;
  c.set("renderGone", (message) => renderFragments({ progress: message }));
  const poll = pollIn(c);
  const stored = await loadSet(c.var, c.req.param("id"));
  const { id, title, record, progress } = stored;
  if (!isPlayer(stored.player, stored.owner)) return redirectTo(c, `${path}/start`);

  const code = await codeFor(store, `${path}/start`);
  const version = crc32(`${record.versionstamp} ${progress.versionstamp} ${code}`).toString(36);
  const isCurrent = poll?.shown === version;
  // Any answer takes down the notice of a poll that has failed.
  if (isCurrent && !poll.isIdle) return c.html(renderFragments({ notice: null }));
  const items = await nameItems(c.var, stored.items, poll ? NAMES_MAX_AGE : 0);
  const rows = progress.value.toSorted(byName).map((pupil) => (
    { ...pupil, boards: items.map((item) => boardOf(id, pupil, item.id)) }
  ));
  const next = isCurrent ? null : nextPoll(c, version);
  const table = <Progress {...{ path, code, items, rows, next }} join={linkTo(c, "/join")} />;
  if (poll) return compressedHtml(c, renderFragments({ progress: table, notice: null }));
  renewSecret(c);
  const page = await c.render(
    <ProgressPage {...{ assets, path, title }} link={linkTo(c, `${path}/start`)}>
      {table}
    </ProgressPage>,
    { title, head: <PollingScripts assets={assets} /> },
  );
  return compressedHtml(c, await page.text());
});

setRoutes.get("/sets/:id/progress.csv", limit("heavy"), async (c) => {
  const { items, progress } = await loadOwnSet(c.var, c.req.param("id"));
  return c.body(progressAsCsv(await nameItems(c.var, items), progress.value), 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="progress.csv"',
  });
});

setRoutes.get("/sets/:id/copies/:item", limit("heavy"), (c) =>
  showCopies(c, async () => {
    const { id, items, progress, player } = await loadOwnSet(c.var, c.req.param("id"));
    const item = c.req.param("item");
    if (!items.includes(item)) throw new Missing("That task is no longer in the set.");
    const started = progress.value.filter(({ states }) => states[item]);
    const heading = async () => {
      const [{ name, path }] = await nameItems(c.var, [item]);
      const task = path ? textOf(await taskOfItem(c.var, item)) : "Its link has been deleted.";
      return { title: name, task };
    };
    const boards = started.map((pupil) => boardOf(id, pupil, item));
    return { player, boards, isOfSet: true, heading };
  }));

setRoutes.get("/sets/:id/large", limit("heavy"), async (c) => {
  const { id, title } = await loadOwnSet(c.var, c.req.param("id"));
  const back = `/sets/${id}`;
  const code = await codeFor(c.var.store, `${back}/start`);
  const link = linkTo(c, `${back}/start`);
  return c.render(<ProjectorPage {...{ title, link, code, back }} />, { title });
});

setRoutes.get("/sets/:id/edit", limit("heavy"), async (c) => {
  const { store, services: { assets } } = c.var;
  const { id, title, progress, player, ...stored } = await loadOwnSet(c.var, c.req.param("id"));
  const [items, own] = await Promise.all([nameItems(c.var, stored.items), ownTasks(store, player)]);
  const pupils = progress.value.toSorted(byName);
  return c.render(<SetEditor path={`/sets/${id}`} {...{ assets, title, items, own, pupils }} />, {
    title,
  });
});

const editForm = form({ do: choice("The change", keysOf(LIST_EDITS)), items });

setRoutes.post("/sets/:id/edit", limit("heavy"), playerAction, editForm, async (c) => {
  const { do: edit, items: chosen } = c.req.valid("form");
  await changeOwnSet(c.var, c.req.param("id"), async ({ record, player, owner, title, items }) => {
    if (edit === "add") await checkItems(c.var, player, chosen);
    return [set(record, { owner, title, items: LIST_EDITS[edit](items, chosen) })];
  });
  const place = edit === "up" || edit === "down" ? `item-${chosen[0]}` : "add";
  return redirectTo(c, `${c.req.path}#${place}`);
});

setRoutes.post("/sets/:id/rename", playerAction, form({ title }), async (c) => {
  const id = c.req.param("id");
  await changeOwnSet(c.var, id, ({ record, owner, items }) => [
    set(record, { owner, items, ...c.req.valid("form") }),
  ]);
  return redirectTo(c, `/sets/${id}/edit`);
});

setRoutes.post("/sets/:id/remove", playerAction, form({ pupil: anyText }), async (c) => {
  const id = c.req.param("id");
  const { pupil } = c.req.valid("form");
  await changeOwnSet(c.var, id, ({ progress }) => [
    set(progress, progress.value.filter(({ player }) => player !== pupil)),
  ]);
  return redirectTo(c, `/sets/${id}/edit`);
});

setRoutes.post("/sets/:id/reuse", limit("record"), playerAction, form({ title }), async (c) => {
  const { items } = await loadOwnSet(c.var, c.req.param("id"));
  return redirectTo(c, `/sets/${await addSet(c.var, c.req.valid("form").title, items)}`);
});

setRoutes.post("/sets/:id/erase", playerAction, async (c) => {
  await eraseSet(c.var, c.req.param("id"));
  return redirectTo(c, "/boards", "Deleted the set for good.");
});
