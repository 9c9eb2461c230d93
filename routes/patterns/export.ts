/** Patterns out: as files for other programs, and as pictures. */
import { Hono } from "hono";
import * as v from "valibot";
import { grown } from "../../engine/cells/geometry.ts";
import { checkExportLength } from "../../engine/formats/length.ts";
import { WRITERS } from "../../engine/formats/write.ts";
import { selected, selectionOf } from "../../engine/game/actions/selection.ts";
import { COPY_NAME, orientationOf } from "../../engine/game/actions/tools.ts";
import { turnedTool } from "../../engine/game/actions/turning.ts";
import type { Speed } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { PRINT_COLOURS, SCHEME_COLOURS, type Theme } from "../../engine/game/view/colours.ts";
import { drawnBox } from "../../engine/game/view/plane.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import { keysOf } from "../../engine/keys.ts";
import { numberOf } from "../../engine/library/shapes.ts";
import { digits } from "../../engine/numbers.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { World } from "../../engine/rules/world.ts";
import { BUDGET } from "../../play/budget.ts";
import type { GameContext } from "../../play/context.ts";
import { currentGame, runTo } from "../../play/poll.ts";
import { renderSvgFile } from "../../views/patterns/svg_file.tsx";
import type { Context, Env } from "../context.ts";
import { download } from "../http/download.ts";
import { choice, query, speed } from "../http/schemas.ts";
import { loadGame } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const exportRoutes = new Hono<Env>();

const PICTURES = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };
const PARTS = ["board", "selection", "tool"] as const;
type Picture = keyof typeof PICTURES;
type Part = typeof PARTS[number];

const formats = [...keysOf(WRITERS), ...keysOf(PICTURES)];
const exportQuery = query({
  format: v.optional(choice("The format", formats), "rle"),
  part: v.exactOptional(choice("The part", PARTS)),
  for: v.exactOptional(choice("The purpose", ["forum", "golly"])),
  theme: v.exactOptional(choice("The theme", ["light", "dark"])),
  speed: v.exactOptional(speed),
});

exportRoutes.get("/export", limit("heavy"), loadGame, exportQuery, async (c) => {
  const { format, ...options } = c.req.valid("query");
  const { part } = options;
  const { scheduler } = c.var;
  const game = await arrivedGame(c.var, format);
  const isForForum = options.for === "forum";
  const world = part === "selection"
    ? await selected(game, scheduler)
    : part === "tool"
    ? isForForum && unturnedTool(game) || await turnedTool(game, scheduler)
    : game.board.now;
  if (isPicture(format)) return await picture(c, format, game, world, options);
  const { extension, write } = WRITERS[format];
  const prepared = await scheduler.run("prepare", world, format);
  const { about } = prepared;
  const name = isForForum && about.name === COPY_NAME ? "" : about.name;
  const file = { ...prepared, about: { ...about, name }, isForForum };
  const text = write(file);
  if (options.for !== "golly") {
    const trial = checkExportLength(file, format);
    for (let step = trial.next(); !step.done;) step = await scheduler.runPiece(() => trial.next());
  }
  if (prepared.warning) c.header("Export-Warning", prepared.warning);
  return download(c, `${fileName(world)}.${extension}`, text);
});

/** A program has no polls to carry a board to where a step has sent it, so its export does that. */
async function arrivedGame(context: GameContext, format: string): Promise<Game> {
  const game = await currentGame(context);
  const { target } = game.board;
  if (format !== "coordinates" || typeof target !== "number") return game;
  await runTo(context, target, BUDGET.question);
  const arrived = context.source.game;
  if (arrived.board.target === null) return arrived;
  throw new Refusal(`The board is still on its way to generation ${digits(target)}. Ask again.`);
}

/** Until a part is turned or advanced, it has its place on the grid that it came from. */
function unturnedTool({ viewer }: Game): World | null {
  return numberOf(orientationOf(viewer, "pattern")) === 0 ? viewer.pattern : null;
}

function isPicture(format: string): format is Picture {
  return format in PICTURES;
}

/** Of the view, unless a part is named. */
async function picture(
  c: Context,
  format: Picture,
  { viewer }: Game,
  world: World,
  { part, theme, speed }: { part?: Part; theme?: Theme; speed?: Speed },
): Promise<Response> {
  const { screen, scheduler } = c.var;
  const box = !part ? viewportOf(viewer.view, screen).box : drawnBox(
    world.rule,
    part === "selection" ? selectionOf(viewer) : grown(world.universe.bounds, 2),
  );
  const colours = theme ? SCHEME_COLOURS[viewer.look.scheme][theme] : PRINT_COLOURS;
  const animation = {
    colours,
    speed: speed === "doubling" ? undefined : speed,
    follows: viewer.following && !viewer.signal && !part,
  };
  const body = format === "svg"
    ? renderSvgFile(world, box, colours.dead, await scheduler.run("makePaths", world, box, colours))
    : format === "png"
    ? await scheduler.run("makePng", world, box, colours)
    : await scheduler.run("makeGif", world, box, animation);
  return c.body(body, 200, {
    "Content-Type": PICTURES[format],
    "Content-Disposition": `attachment; filename="${fileName(world)}.${format}"`,
  });
}

/** Letters and digits only, which are safe in a header and on every file system. */
function fileName({ about }: World): string {
  const plain = about.name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[a-z\d]+/g)?.join("-").slice(0, 60) ?? "life";
}
