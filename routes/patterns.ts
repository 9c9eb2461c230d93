/** Patterns in and out: import, the library, and export. */
import { Hono } from "hono";
import { open } from "../engine/game/edits.ts";
import { type Format, WRITERS } from "../engine/formats/write.ts";
import type { Game } from "../engine/game/game.ts";
import { LIBRARY } from "../engine/library/library.ts";
import { MAX_TEXT_BYTES } from "../engine/limits.ts";
import { viewOfWorld } from "../engine/game/looking.ts";
import { soup } from "../engine/library/soup.ts";
import { usePattern } from "../engine/game/tools.ts";
import type { World } from "../engine/rules/world.ts";
import { collectBuffers } from "../store/garbage.ts";
import { Gate } from "../store/gate.ts";
import { renderLibrary } from "../views/library.tsx";
import { readBody, readFields } from "./body.ts";
import type { Env } from "./context.ts";
import { Fields } from "./fields.ts";
import type { Visit, Visits } from "./visit.ts";

/** URL-encoding makes pasted text longer. */
const UPLOAD_BYTES = 2 * MAX_TEXT_BYTES;
const SMALL_FILE_BYTES = 256 * 2 ** 10;

export function patternRoutes(visits: Visits): Hono<Env> {
  const routes = new Hono<Env>();
  // Large uploads beyond these wait unread, where they take no memory.
  const largeUploads = new Gate(3);

  routes.post("/import", (c) => {
    visits.charge(c, "heavy");
    const receive = async () => {
      const body = await readBody(c, UPLOAD_BYTES);
      const upload = await visits.work("readUpload", body, c.req.header("Content-Type"));
      const { notes, ...world } = upload.pattern;
      return await visits.act(c, new Fields(upload.fields), (game, visit) => {
        const next = take(game, world, visit);
        return { ...next, lastAction: [next.lastAction, ...notes].join(" ") };
      });
    };
    const isSmall = Number(c.req.header("Content-Length")) < SMALL_FILE_BYTES;
    return isSmall ? receive() : largeUploads.run(receive).finally(collectBuffers);
  });

  routes.get("/library", (c) => c.html(renderLibrary(c.req.query("q") ?? "")));
  routes.post(
    "/library",
    visits.action((game, visit) => {
      const id = visit.fields.choice("entry", LIBRARY.map(({ id }) => id));
      return take(game, LIBRARY.find((entry) => entry.id === id)!.world, visit);
    }),
  );
  routes.post(
    "/soup",
    visits.action((game, visit) => take(game, soup(game.now.rule, Math.random), visit)),
  );

  routes.get("/export", async (c) => {
    visits.charge(c, "heavy");
    return visits.open(c, await readFields(c), async ({ fields, playback }) => {
      const formats = Object.keys(WRITERS) as Format[];
      const format = fields.has("format") ? fields.choice("format", formats) : "rle";
      const { now } = await playback.current();
      const file = await visits.work("write", now, format);
      // Deno would compress it on the serving thread, which holds up every poll meanwhile.
      if (file.length >= SMALL_FILE_BYTES) c.header("Cache-Control", "no-store, no-transform");
      return c.body(file, 200, {
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Disposition": `attachment; filename="${fileName(now)}.${
          WRITERS[format].extension
        }"`,
      });
    });
  });

  return routes;
}

/** A pattern replaces the board, unless the form asks for it as the tool. */
function take(game: Game, world: World, { fields, screen }: Visit): Game {
  const asTool = fields.has("as") && fields.choice("as", ["board", "tool"]) === "tool";
  return asTool ? usePattern(game, world) : open(game, world, viewOfWorld(world, screen));
}

/** Letters and digits only, which are safe in a header and on every file system. */
function fileName({ about }: World): string {
  const words = about.name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(
    /[a-z\d]+/g,
  );
  return words?.join("-").slice(0, 60) ?? "life";
}
