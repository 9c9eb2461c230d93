/** The picture on a named rule's tile: its start, once the rule has had time to show itself. */
import { showOff } from "../../engine/library/soup.ts";
import type { NamedRule } from "../../engine/rules/named.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { renderThumbnailFile } from "../components/thumbnail.tsx";

const GENERATIONS = 28;

const rendered = new Map<NamedRule, string>();

export function renderRuleThumbnail(named: NamedRule): string {
  const svg = rendered.get(named) ?? renderThumbnailFile(advance(showOff(named), GENERATIONS));
  rendered.set(named, svg);
  return svg;
}
