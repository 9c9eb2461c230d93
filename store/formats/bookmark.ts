/** The frame at which a board was left, in stored format 2. */
import * as v from "valibot";
import type { FrameId } from "../../engine/game/pace.ts";
import type { Codec } from "../kv/codec.ts";

const STORED_BOOKMARK = v.object({ revision: v.number(), generation: v.number() });

export const BOOKMARK: Codec<FrameId | null, typeof STORED_BOOKMARK> = {
  name: "bookmark",
  schema: STORED_BOOKMARK,
  initial: () => null,
  encode: ({ revision, generation }) => ({ revision, generation }),
  decode: (stored) => stored,
};
