/** What a player can do with a wonder. `POST /library` opens one. */
import { Hono } from "hono";
import { openWonder, switchInput } from "../../engine/game/wonders/actions.ts";
import { MAX_MESSAGE, messageWonder, readMessage } from "../../engine/wonders/message.ts";
import { act } from "../../play/act.ts";
import { addressOf } from "../../views/patterns/address.ts";
import { type Env, isHtmx } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, field, form } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const wonderRoutes = new Hono<Env>();

wonderRoutes.post("/switch", action, form({ input: anyText }), async (c) => {
  const { input } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => switchInput(game, c.var.scheduler, input)));
});

const text = field(
  "The message",
  `1 to ${MAX_MESSAGE} of the letters A to Z, digits, spaces and . , ! ? ' - + : ♥`,
  readMessage,
);

wonderRoutes.post("/message", action, form({ text }), async (c) => {
  const wonder = messageWonder(c.req.valid("form").text);
  return answer(c, await act(c.var, (game) => openWonder(game, wonder)));
});

// The script does the copying. Without one, the player is taken to the link's page instead.
wonderRoutes.post("/message/link", action, form({ text }), async (c) => {
  if (!isHtmx(c)) return c.redirect(addressOf(messageWonder(c.req.valid("form").text)), 303);
  return answer(c, await act(c.var, () => ({ message: "Copied the link to your message." })));
});
