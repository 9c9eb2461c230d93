/** Several people at one board: joining, and who is who. */
import { Hono } from "hono";
import { defineMiddleware } from "hono/handler";
import * as v from "valibot";
import { COLOURS, hostOf, introduce, roleAfter } from "../../engine/game/people/roster.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { Missing } from "../../engine/refusal.ts";
import { act } from "../../play/act.ts";
import { ENDED, findInvitation, join } from "../../play/people/invitations.ts";
import { loadCode } from "../../store/codes.ts";
import { isId } from "../../store/kv/ids.ts";
import { nameOf } from "../../store/players.ts";
import { PlainPage } from "../../views/components/document.tsx";
import { CodeForm, JoinPage } from "../../views/people/join.tsx";
import type { Env } from "../context.ts";
import { answer, redirectTo } from "../http/answer.ts";
import { choice, form, words } from "../http/schemas.ts";
import { action, playerAction } from "../middleware/game.ts";
import { pageFields } from "../middleware/page_fields.ts";
import { limit, spend } from "../middleware/rate_limits.ts";

export const invitationRoutes = new Hono<Env>();

const name = words("The name", MAX_PERSON_NAME);
const colour = v.exactOptional(choice("The colour", COLOURS));

invitationRoutes.post("/me", action, form({ name, colour }), async (c) => {
  const { name, colour } = c.req.valid("form");
  const frame = await act(c.var, (game) => ({
    ...introduce(game, name, colour),
    // A change of colour sends the name too, which may be only "Host" or "Guest 3".
    playerName: name === game.me.name ? undefined : name,
  }));
  return answer(c, frame);
});

/**
 * A code is short enough to guess, so wrong codes are limited. Right ones are free, so that a whole
 * class can join. The limit is checked again after the look-up, even for a right code. Otherwise
 * many guesses sent at once would all be answered before the first had counted.
 */
const limitGuesses = defineMiddleware<Env>(async (c, next) => {
  const key = c.req.param("key") ?? c.req.query("code");
  c.set("retryForm", <CodeForm text={isId(key) ? "" : key ?? ""} />);
  if (!key || isId(key)) return await next();
  spend(c, "guess", 0);
  const meaning = await loadCode(c.var.store, key);
  spend(c, "guess", meaning ? 0 : 1);
  if (!meaning) throw new Missing(ENDED);
  // With 307, a form that is posted to the code goes on to the page.
  if ("path" in meaning) return c.redirect(meaning.path, c.req.method === "POST" ? 307 : 303);
  await next();
});

invitationRoutes.get("/join", limitGuesses, (c) => {
  const code = c.req.query("code")?.replace(/\W/g, "");
  if (code) return c.redirect(`/join/${code}`, 303);
  return c.render(
    <PlainPage assets={c.var.services.assets}>
      <CodeForm text="" />
    </PlainPage>,
    { title: "Join a board" },
  );
});

// A new visitor gets their cookie here, or a double click on Join would seat two players.
invitationRoutes.get("/join/:key", limit("heavy"), limitGuesses, pageFields, async (c) => {
  const { invitation, stored } = await findInvitation(c.var, c.req.param("key"));
  const { isOwn, board: { value: board }, roster } = stored;
  const host = hostOf(roster.value);
  const me = roster.value.members.find(({ player }) => player === stored.playerId);
  const role = roleAfter(invitation, me);
  const name = nameOf(stored.player);
  return c.render(
    <JoinPage assets={c.var.services.assets} {...{ board, host, role, isOwn, me, name }} />,
    { title: "Join a board" },
  );
});

invitationRoutes.post(
  "/join/:key",
  limitGuesses,
  limit("record"),
  playerAction,
  form({ name: v.exactOptional(name) }),
  async (c) => {
    const { screen } = c.var;
    const { name } = c.req.valid("form");
    return redirectTo(c, `/b/${await join(c.var, c.req.param("key"), name, screen)}`);
  },
);
