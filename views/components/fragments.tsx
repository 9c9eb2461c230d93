/** An htmx answer is a list of fragments, each with new contents for one element of the page. */
import type { Child } from "hono/jsx";
import type { Html } from "./document.tsx";

/** By the id of the element that holds each. */
export type Fragments = Record<string, Child>;

/** A morph leaves folds as it finds them, and the newest entry of these lists is to be open. */
const REPLACED = ["invitation", "link"];

/** Without `swap`, the contents are morphed into place. */
export function Partial(
  { id, swap, children }: { id: string; swap?: string; children?: Child },
): Html {
  return swap
    ? <hx-partial id={id} hx-swap={swap}>{children}</hx-partial>
    : <hx-partial id={id}>{children}</hx-partial>;
}

export function renderFragments(fragments: Fragments): string {
  let html = "";
  for (const id in fragments) {
    const swap = REPLACED.includes(id) ? "innerHTML" : undefined;
    html += Partial({ id, swap, children: fragments[id] });
  }
  return html;
}
