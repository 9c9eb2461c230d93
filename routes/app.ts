import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Work } from "../play/jobs.ts";
import { Games } from "../store/games.ts";
import { Shares } from "../store/shares.ts";
import { actionRoutes } from "./actions.ts";
import { type AssetFiles, assetRoutes } from "./assets.ts";
import type { Env } from "./context.ts";
import { errorHandler } from "./errors.ts";
import { patternRoutes } from "./patterns.ts";
import { RateLimits } from "./rate_limits.ts";
import { security } from "./security.ts";
import type { Settings } from "./settings.ts";
import { sharingRoutes } from "./sharing.ts";
import { Visits } from "./visit.ts";
import { watchingRoutes } from "./watching.ts";

export interface AppOptions extends Pick<Settings, "rateLimits" | "proxies"> {
  readonly kv: Deno.Kv;
  readonly assets: AssetFiles;
  readonly work: Work;
}

export function createApp({ kv, assets, work, rateLimits, proxies }: AppOptions): Hono<Env> {
  const visits = new Visits(new Games(kv), work, rateLimits ? new RateLimits() : null, proxies);
  const { routes: staticFiles, urls } = assetRoutes(assets);
  const onError = errorHandler(urls);
  return new Hono<Env>()
    .use(security)
    .get("/healthz", (c) => c.text("ok"))
    .route("/", staticFiles)
    .route("/", watchingRoutes(visits, urls))
    .route("/", actionRoutes(visits))
    .route("/", patternRoutes(visits))
    .route("/", sharingRoutes(visits, new Shares(kv), urls))
    .notFound((c) => onError(new HTTPException(404, { message: "There is no such page." }), c))
    .onError(onError);
}
