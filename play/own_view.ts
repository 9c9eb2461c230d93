import { isBorrowed, withViewSaved } from "../engine/game/view/own_view.ts";
import { isNamed } from "../engine/game/view/screen.ts";
import type { GameContext } from "./context.ts";

/**
 * A phone starts from the laptop's view. Once a window shows that, it is saved as the phone's own, so
 * that it stays when the laptop moves on. A named screen may be a mere guess, and saves nothing.
 */
export async function saveBorrowedView({ source }: GameContext): Promise<void> {
  const { board, viewer, screen } = source.game;
  if (isNamed(screen) || !isBorrowed(viewer, screen)) return;
  await source.trySave({ viewer: withViewSaved(viewer, screen, board.now) });
}
