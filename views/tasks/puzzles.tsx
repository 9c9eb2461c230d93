/** The list of the built-in puzzles, and the page from which one is started. */
import type { Child } from "hono/jsx";
import type { Puzzle } from "../../engine/tasks/puzzle.ts";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";
import { Button } from "../components/button.tsx";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";

export function PuzzlesPage({ assets, solved }: { assets: Assets; solved: Set<string> }): Html {
  const next = PUZZLES.find(({ id }) => !solved.has(id));
  const count = PUZZLES.filter(({ id }) => solved.has(id)).length;
  return (
    <PlainPage assets={assets}>
      <h2>Puzzles</h2>
      <p>You have solved {count} of {PUZZLES.length}.</p>
      {next && (
        <StartPuzzle puzzle={next} isMain>{count ? "Go on" : "Start"}: {next.name}</StartPuzzle>
      )}
      {[...Map.groupBy(PUZZLES, ({ chapter }) => chapter)].map(([chapter, puzzles]) => (
        <>
          <h3>{chapter}</h3>
          <ul class="puzzles">
            {puzzles.map(({ id, name }) => (
              <li class={solved.has(id) ? "solved" : undefined}>
                <a class="button" href={`/puzzles/${id}`}>
                  {name} {solved.has(id) && <small>solved</small>}
                </a>
              </li>
            ))}
          </ul>
        </>
      ))}
      <p class="note">
        Teaching? <a href="/sets">Make a set</a> of these and your own tasks for a class.
      </p>
    </PlainPage>
  );
}

export function PuzzlePage({ assets, puzzle }: { assets: Assets; puzzle: Puzzle }): Html {
  const { start } = puzzle.build();
  return (
    <PlainPage assets={assets}>
      <p class="note">{puzzle.chapter}</p>
      <h2>{puzzle.name}</h2>
      {start && (
        <div class="handed-out">
          <Thumbnail cells={start} />
        </div>
      )}
      <p>{puzzle.text}</p>
      <div class="chips">
        <StartPuzzle puzzle={puzzle} isMain>Start</StartPuzzle>
        <a class="button" href="/puzzles">All puzzles</a>
      </div>
    </PlainPage>
  );
}

export function StartPuzzle(
  { puzzle, isMain, children }: { puzzle: Puzzle; isMain?: boolean; children: Child },
): Html {
  return (
    <Button path={`/puzzles/${puzzle.id}`} navigates class={isMain ? "primary" : undefined}>
      {children}
    </Button>
  );
}
