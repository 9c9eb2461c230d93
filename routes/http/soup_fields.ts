import { keysOf } from "../../engine/keys.ts";
import { MAX_SEED, SYMMETRIES } from "../../engine/library/soup.ts";
import { MAX_SOUP_SIDE } from "../../engine/limits.ts";
import { choice, orBlank, point, whole } from "./schemas.ts";

/** What says which soup is meant, for making one and for searching many. */
export const SOUP_FIELDS = {
  width: orBlank(whole("The width", 1, MAX_SOUP_SIDE)),
  height: orBlank(whole("The height", 1, MAX_SOUP_SIDE)),
  left: orBlank(point().x),
  top: orBlank(point().y),
  density: orBlank(whole("The density", 1, 100)),
  symmetry: orBlank(choice("The symmetry", keysOf(SYMMETRIES))),
  seed: orBlank(whole("The seed", 0, MAX_SEED)),
};
