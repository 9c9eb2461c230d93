/** What an open page turns into when its board is deleted, or its guest is removed. */
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { renderFragments } from "../components/fragments.tsx";

export interface Closure {
  readonly message: string;
  readonly isDeleted: boolean;
  /** The board's id, if this player may restore it. */
  readonly toRestore?: string;
}

/** The page asks whether the board is open again when the player comes back to it. */
const ON_RETURN = "focus from:window, visibilitychange from:document";

/**
 * It takes the places of the last message and the poller. So a second refusal adds nothing, and the
 * first frame of a board that is open again takes it all away.
 */
export function renderClosed({ message, isDeleted, toRestore }: Closure): string {
  return renderFragments({
    "notice": null,
    "trouble": null,
    "last-action": (
      <div id="closed" class="stack">
        <span>{message}</span>
        <div class="row">
          {toRestore && <RestoreButton board={toRestore} />}
          <a class="button" href="/boards">My boards</a>
          {!toRestore && <a class="button" href="/join">Join with a code</a>}
        </div>
      </div>
    ),
    "poll": (
      <div
        id="poller"
        hx-get="/frame"
        hx-trigger={isDeleted ? `${ON_RETURN}, every 15s` : ON_RETURN}
        hx-sync="#game:abort"
        hx-config="timeout:4000"
      />
    ),
  });
}

export function RestoreButton({ board }: { board: string }): Html {
  return (
    <Button path="/board/restore" fields={{ board, open: true }} class="primary" navigates>
      Restore it
    </Button>
  );
}
