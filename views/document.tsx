import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

export type Html = JSX.Element;

export interface AssetUrls {
  readonly htmx: string;
  readonly script: string;
  readonly styles: string;
  readonly icon: string;
}

interface Props {
  assets: AssetUrls;
  title: string;
  head?: Child;
  children: Child;
}

/** A whole HTML document. The children are its `body`. */
export function renderDocument({ assets, title, head, children }: Props): string {
  return "<!doctype html>" + (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={assets.icon} />
        <link rel="stylesheet" href={assets.styles} />
        {head}
      </head>
      {children}
    </html>
  );
}

export function Brand({ assets }: { assets: AssetUrls }): Html {
  return (
    <h1 class="brand">
      <img src={assets.icon} alt="" width="28" height="28" />
      Game of Life
    </h1>
  );
}

/** Part of an htmx answer: new contents for the element with this id. */
export function Partial({ id, children }: { id: string; children?: Child }): Html {
  return <hx-partial id={id}>{children}</hx-partial>;
}
