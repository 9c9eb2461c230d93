import { crc32 } from "node:zlib";
import type { Child } from "hono/jsx";
import { hasNotes } from "../../engine/game/board.ts";
import type { About } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { blocksOf } from "./notes.ts";

/** It may have brackets in pairs, and does not end with a sentence's punctuation. */
const WEB_ADDRESS =
  /\b((?:https?:\/\/|www\.|conwaylife\.com\/)(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?]))/;

/** What a pattern's file says about it. JSX escapes all of it. The children go under its name. */
export function AboutPattern({ about, children }: { about: About; children?: Child }): Html | null {
  if (!hasNotes(about)) return null;
  const { name, author, comments } = about;
  // A morph leaves a fold as it finds it, so other notes need a new id in order to arrive open.
  const id = `about-${crc32(JSON.stringify([name, author, comments]))}`;
  return (
    <details id={id} class="about" open>
      <summary>
        <b>{name || "About this pattern"}</b> <span class="note">{author}</span>
        {children}
      </summary>
      {comments.length > 0 && (
        <div class="comments" tabindex={0}>
          {blocksOf(comments).map(({ kind, text }) =>
            kind === "diagram"
              ? <pre tabindex={0}>{withLinks(text)}</pre>
              : <p>{withLinks(text)}</p>
          )}
        </div>
      )}
    </details>
  );
}

export function withLinks(text: string): Child[] {
  // Splitting at a group puts what it matches at the odd indexes.
  return text.split(WEB_ADDRESS).map((part, i) => {
    if (i % 2 === 0) return part;
    const href = part.startsWith("http") ? part : `https://${part}`;
    return <a href={href} target="_blank" rel="nofollow noreferrer">{part}</a>;
  });
}
