import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { jsxRenderer } from "hono/jsx-renderer";
import { CACHE_BYTES } from "../play/policy.ts";
import type { Pool } from "../play/pool.ts";
import { Store } from "../store/store.ts";
import { Document } from "../views/document.tsx";
import { asking } from "./asking.tsx";
import { type AssetFiles, serveAssets } from "./assets.ts";
import { boards } from "./boards.tsx";
import { carrying } from "./carrying.tsx";
import type { Env } from "./context.ts";
import { editing } from "./editing.ts";
import { createLog, onError } from "./errors.tsx";
import { exporting } from "./exporting.ts";
import { looking } from "./looking.ts";
import { identify } from "./middleware/client.ts";
import { RateLimits } from "./middleware/rate_limits.ts";
import { sameOriginOnly, strictHeaders } from "./middleware/security.ts";
import { patterns } from "./patterns.ts";
import { rules } from "./rules.ts";
import { selecting } from "./selecting.ts";
import type { Settings } from "./settings.ts";
import { sharing } from "./sharing.tsx";
import { soups } from "./soup.ts";
import { time } from "./time.ts";
import { together } from "./together.tsx";
import { visiting } from "./visiting.tsx";
import { watching } from "./watching.tsx";
import { welcome } from "./welcome.ts";

export function createApp(
  settings: Settings,
  kv: Deno.Kv,
  pool: Pool,
  files: AssetFiles,
): Hono<Env> {
  const { routes: staticFiles, assets } = serveAssets(files), store = new Store(kv, CACHE_BYTES);
  const limits = settings.rateLimits ? new RateLimits() : null;

  return new Hono<Env>()
    .use(strictHeaders)
    .route("/", staticFiles)
    .use(identify({ settings, store, assets, limits, log: createLog() }, pool))
    .use(
      jsxRenderer((props) => <Document {...props} assets={assets} />, {
        docType: "<!doctype html>",
      }),
    )
    .use(sameOriginOnly)
    .get("/healthz", async (c) => (await store.database.check(), c.text("ok")))
    .route("/", watching)
    .route("/", editing)
    .route("/", rules)
    .route("/", selecting)
    .route("/", soups)
    .route("/", asking)
    .route("/", looking)
    .route("/", time)
    .route("/", patterns)
    .route("/", exporting)
    .route("/", welcome)
    .route("/", boards)
    .route("/", carrying)
    .route("/", together)
    .route("/", sharing)
    .route("/", visiting)
    .notFound((c) => onError(new HTTPException(404, { message: "There is no such page." }), c))
    .onError(onError);
}
