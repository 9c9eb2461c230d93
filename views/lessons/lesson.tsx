/** The lesson: its button in the heading, its card beside the board, and the way back from it. */
import { useContext } from "hono/jsx";
import type { Game } from "../../engine/game/game.ts";
import { mayEndAsGuest } from "../../engine/game/lessons/actions.ts";
import { STEPS } from "../../engine/game/lessons/steps.ts";
import { shownPresentation } from "../../engine/game/people/presenting.ts";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { BoardContext } from "../components/form.tsx";
import { StartPuzzle } from "../tasks/puzzles.tsx";

/** A watcher can press it too, since a guest's lesson is on another board. */
export function TeachMe(): Html {
  const { isWatching } = useContext(BoardContext);
  return (
    <Button path="/lesson" edits={!isWatching} fields={{ step: 0 }} id="teach">Teach me</Button>
  );
}

/** Guests see the text of a lesson that is presented, and the owner has its buttons. */
export function Lesson({ game }: { game: Game }): Html | null {
  const step = stepShownIn(game);
  if (step === null) return null;
  return (
    <section id="lesson" class="card stack" aria-label="Lesson">
      <p role="status">
        <b>{step + 1} of {STEPS.length}.</b> {STEPS[step].text}
      </p>
      {game.viewer.lesson !== null && <LessonButtons game={game} step={step} />}
    </section>
  );
}

/** Over the board: where the player's own cells have gone, and how to get back to them. */
export function WayBack({ game }: { game: Game }): Html {
  const { board, viewer } = game;
  return (
    <>
      {viewer.cameFrom && (
        <p>
          <a href={`/b/${viewer.cameFrom}`}>Back to the board you came from</a>
        </p>
      )}
      {board.setAside && stepShownIn(game) === null && (
        <p>The owner is giving a lesson. The board from before it is kept.</p>
      )}
      {mayEndAsGuest(game) && (
        <Button path="/lesson" edits fields={{ step: "end" }}>End the lesson</Button>
      )}
    </>
  );
}

function stepShownIn(game: Game): number | null {
  return game.viewer.lesson ?? shownPresentation(game)?.lesson ?? null;
}

function LessonButtons({ game: { board }, step }: { game: Game; step: number }): Html {
  const isLast = step === STEPS.length - 1;
  // Step is the highlighted button until the player has seen what the text says. Then Next is.
  const hasSeen = board.now.generation >= STEPS[step].generations;
  return (
    <div class="row">
      <Button path="/lesson" fields={{ step: "end" }} keys="Escape">Skip</Button>
      <Button
        path="/step"
        repeats
        edits
        fields={{ by: 1 }}
        expects={{ paused: true }}
        icon="forward"
        class={hasSeen ? undefined : "primary"}
      >
        Step
      </Button>
      <Button
        path="/lesson"
        fields={{ step: isLast ? "end" : step + 1 }}
        id="next"
        class={hasSeen ? "primary" : undefined}
      >
        {isLast ? "Let it run" : "Next"}
      </Button>
      {isLast && <StartPuzzle puzzle={PUZZLES[0]}>Try a puzzle</StartPuzzle>}
    </div>
  );
}
