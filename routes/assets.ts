/**
 * The static files, under URLs that change with their contents, so that they are cached for good.
 */
import { createHash } from "node:crypto";
import { Hono } from "hono";
import type { AssetUrls } from "../views/document.tsx";

export type AssetFiles = Record<keyof AssetUrls, Uint8Array<ArrayBuffer>>;

const ASSETS: Record<keyof AssetUrls, { path: string; type: string }> = {
  htmx: { path: "htmx.org/dist/htmx.min.js", type: "text/javascript; charset=utf-8" },
  script: { path: "../static/life.js", type: "text/javascript; charset=utf-8" },
  styles: { path: "../static/life.css", type: "text/css; charset=utf-8" },
  icon: { path: "../static/icon.svg", type: "image/svg+xml" },
};

export async function loadAssets(): Promise<AssetFiles> {
  const files = Object.entries(ASSETS).map(async ([name, { path }]) => [
    name,
    await Deno.readFile(new URL(import.meta.resolve(path))),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

export function assetRoutes(files: AssetFiles): { routes: Hono; urls: AssetUrls } {
  const routes = new Hono();
  const serve = (name: keyof AssetUrls) => {
    const { path, type } = ASSETS[name];
    const hash = createHash("sha256").update(files[name]).digest("hex").slice(0, 12);
    const url = `/static/${hash}/${path.split("/").at(-1)}`;
    const headers = {
      "Content-Type": type,
      "Cache-Control": "public, max-age=31536000, immutable",
    };
    routes.get(url, (c) => c.body(files[name], 200, headers));
    return url;
  };
  const urls = {
    htmx: serve("htmx"),
    script: serve("script"),
    styles: serve("styles"),
    icon: serve("icon"),
  };
  return { routes, urls };
}
