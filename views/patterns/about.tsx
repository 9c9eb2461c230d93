import { crc32 } from "node:zlib";
import { type Child, createContext, useContext } from "hono/jsx";
import type { About } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";

/** It may have brackets in pairs, and does not end with a sentence's punctuation. */
const WEB_ADDRESS =
  /\b((?:https?:\/\/|www\.|conwaylife\.com\/)(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?]))/;

/** What a page wants to have directly under the notes, wherever they stand. */
export const UnderNotes = createContext<Child>(null);

/** What a pattern's file says about it. JSX escapes all of it. */
export function AboutPattern({ about: { name, author, comments } }: { about: About }): Html {
  if (!name && !author && comments.length === 0) return <>{useContext(UnderNotes)}</>;
  // A morph leaves a fold as it finds it, so other notes need a new id in order to arrive open.
  const id = `about-${crc32(JSON.stringify([name, author, comments]))}`;
  return (
    <>
      <details id={id} class="about" open>
        <summary>
          <b>{name || "About this pattern"}</b> <span class="note">{author}</span>
        </summary>
        {comments.length > 0 && (
          <p class="comments" tabindex={0}>{withLinks(comments.join("\n"))}</p>
        )}
      </details>
      {useContext(UnderNotes)}
    </>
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
