/** The owner's switch for presenting, and a guest's way back to it. */
import type { Game } from "../../engine/game/game.ts";
import { isShared } from "../../engine/game/pace.ts";
import { hasLeftPresentation, isPresenting } from "../../engine/game/people/presenting.ts";
import { hostOf } from "../../engine/game/people/roster.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";

export function PresentingToggle({ game }: { game: Game }): Html | null {
  if (game.me.role !== "owner" || !isShared(game.board)) return null;
  const isOn = isPresenting(game);
  return (
    <div class="line">
      <Button path="/present" fields={{ enabled: !isOn }} pressed={isOn}>Present</Button>
      <p class="note">
        {isOn
          ? "Guests see your view, until they move their own."
          : "Each guest has their own view."}
      </p>
    </div>
  );
}

export function ReturnToPresentation({ game }: { game: Game }): Html | null {
  if (!hasLeftPresentation(game)) return null;
  return (
    <Button path="/present/return" class="primary">
      <span>
        Back to <bdi>{hostOf(game.roster).name}’s</bdi> view
      </span>
    </Button>
  );
}
