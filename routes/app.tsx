import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { jsxRenderer } from "hono/jsx-renderer";
import { saveUnsavedFrames } from "../play/bookmarks.ts";
import { createCaches } from "../play/caches.ts";
import { CACHE_BYTES } from "../play/memory.ts";
import { Collections } from "../play/patterns/collections.ts";
import type { Pool } from "../play/workers/pool.ts";
import { shedCacheWith } from "../play/workers/process_memory.ts";
import { blobCoderOf } from "../play/workers/scheduler.ts";
import { createMemoryBudget, shedCrowd } from "../store/kv/cache.ts";
import { openStore } from "../store/store.ts";
import { Document } from "../views/components/document.tsx";
import { analysisRoutes } from "./analysis/analysis.tsx";
import { editingRoutes } from "./board/editing.ts";
import { selectionRoutes } from "./board/selection.ts";
import { starterRoutes } from "./board/starters.ts";
import { timeRoutes } from "./board/time.ts";
import { viewRoutes } from "./board/view.ts";
import type { Env } from "./context.ts";
import { type AssetFiles, serveAssets } from "./http/assets.ts";
import { onError } from "./http/errors.tsx";
import { LatePolls } from "./http/late_polls.ts";
import { createLog } from "./http/log.ts";
import { Windows } from "./http/windows.ts";
import { lessonRoutes } from "./lessons/lesson.ts";
import { shareLinkRoutes } from "./links/share_links.tsx";
import { sharePageRoutes } from "./links/share_page.tsx";
import { recognizeClient } from "./middleware/client.ts";
import { createRateLimits } from "./middleware/rate_limits.ts";
import { sameOriginOnly, strictHeaders } from "./middleware/security.ts";
import { pageRoutes } from "./page.tsx";
import { aboutRoutes } from "./patterns/about.ts";
import { entryPageRoutes } from "./patterns/entry_page.tsx";
import { exportRoutes } from "./patterns/export.ts";
import { patternRoutes } from "./patterns/import.tsx";
import { libraryRoutes } from "./patterns/library.tsx";
import { ruleRoutes } from "./patterns/rules.ts";
import { boardRoutes } from "./people/boards.tsx";
import { invitationRoutes } from "./people/invitations.tsx";
import { invitingRoutes } from "./people/inviting.tsx";
import { presentingRoutes } from "./people/presenting.ts";
import { privateLinkRoutes } from "./people/private_link.tsx";
import { pollRoutes } from "./poll.ts";
import type { Settings } from "./settings.ts";
import { pupilRoutes } from "./tasks/pupils.tsx";
import { puzzleRoutes } from "./tasks/puzzles.tsx";
import { setRoutes } from "./tasks/sets.tsx";
import { taskRoutes } from "./tasks/tasks.tsx";
import { workRoutes } from "./tasks/work.tsx";
import { wonderRoutes } from "./wonders/wonders.ts";

export interface App {
  readonly hono: Hono<Env>;
  /** Stores how far the boards in memory have run. A failure is only logged. */
  flush(): Promise<void>;
}

export function createApp(settings: Settings, kv: Deno.Kv, pool: Pool, files: AssetFiles): App {
  const { routes: staticFiles, assets } = serveAssets(files);
  const memoryBudget = createMemoryBudget(CACHE_BYTES);
  shedCacheWith(() => shedCrowd(memoryBudget));
  const store = openStore(kv, blobCoderOf(pool), memoryBudget, settings.keepDays);
  const limits = settings.rateLimits ? createRateLimits(settings.storageBytes) : null;
  const caches = createCaches(memoryBudget);
  const log = createLog();
  const services = {
    settings,
    assets,
    collections: new Collections(settings.collections, pool, memoryBudget),
    windows: new Windows(memoryBudget, settings.bytesPerSecond),
    latePolls: new LatePolls(),
    limits,
    log,
  };

  const hono = new Hono<Env>()
    .use(strictHeaders)
    .route("/", staticFiles)
    .use(recognizeClient(services, store, caches, pool))
    .use(
      jsxRenderer((props) => <Document {...props} assets={assets} />, {
        docType: "<!doctype html>",
      }),
    )
    .use(sameOriginOnly)
    .get("/healthz", async (c) => {
      await store.database.check();
      return c.text("ok");
    })
    .route("/", pageRoutes)
    .route("/", pollRoutes)
    .route("/", editingRoutes)
    .route("/", ruleRoutes)
    .route("/", selectionRoutes)
    .route("/", analysisRoutes)
    .route("/", viewRoutes)
    .route("/", timeRoutes)
    .route("/", patternRoutes)
    .route("/", libraryRoutes)
    .route("/", entryPageRoutes)
    .route("/", wonderRoutes)
    .route("/", aboutRoutes)
    .route("/", exportRoutes)
    .route("/", starterRoutes)
    .route("/", lessonRoutes)
    .route("/", boardRoutes)
    .route("/", privateLinkRoutes)
    .route("/", invitationRoutes)
    .route("/", presentingRoutes)
    .route("/", invitingRoutes)
    .route("/", shareLinkRoutes)
    .route("/", sharePageRoutes)
    .route("/", taskRoutes)
    .route("/", setRoutes)
    .route("/", pupilRoutes)
    .route("/", workRoutes)
    .route("/", puzzleRoutes)
    .notFound((c) => onError(new HTTPException(404, { message: "There is no such page." }), c))
    .onError(onError);
  const flush = () => saveUnsavedFrames(store, caches).catch((error) => log("shutdown", error));
  return { hono, flush };
}
