import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

export type Html = JSX.Element;

/** The static files. Stylesheets apply in the order of their names. */
export interface Assets {
  readonly folder: string;
  readonly names: readonly string[];
}

export interface PageProps {
  title?: string;
  head?: Child;
}

/** The layout of every page. The children are its `body`. */
export function Document(
  { assets, title, head, children }: PageProps & { assets: Assets; children?: Child },
): Html {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title ? `${title} · Game of Life` : "Game of Life"}</title>
        <link rel="icon" href={`${assets.folder}/icon.svg`} />
        {urlsOf(assets, /\.css$/).map((url) => <link rel="stylesheet" href={url} />)}
        {head}
      </head>
      {children}
    </html>
  );
}

export function urlsOf({ folder, names }: Assets, kind: RegExp): string[] {
  return names.filter((name) => kind.test(name)).map((name) => `${folder}/${name}`);
}

export function Brand({ assets }: { assets: Assets }): Html {
  return (
    <h1 class="brand">
      <img src={`${assets.folder}/icon.svg`} alt="" width="28" height="28" />
      Game of Life
    </h1>
  );
}

/** A fragment of an htmx answer: new contents for the element with this id. */
export function Partial(
  { id, swap, children }: { id: string; swap?: string; children?: Child },
): Html {
  return swap
    ? <hx-partial id={id} hx-swap={swap}>{children}</hx-partial>
    : <hx-partial id={id}>{children}</hx-partial>;
}
