/** What is drawn with the table and changes with time: the trail, and Explain. */
import type { Frame } from "../../engine/game/frame.ts";
import type { Fragments } from "../components/fragments.tsx";
import { Explanation } from "./explanation.tsx";
import { BoardImage } from "./image.tsx";

/** A frame that starts a new scene also takes away the layers that it does not have. */
export function layerFragments(frame: Frame): Fragments {
  const { board, picture, verdicts, details, news, flipped } = frame;
  const trail = details?.trail;
  return {
    ...(news || !flipped) && { trail: null, explanation: null },
    ...trail && { trail: trail.image && <BoardImage image={trail.image} name="trail" /> },
    ...verdicts && { explanation: <Explanation {...{ world: board.now, verdicts, picture }} /> },
  };
}
