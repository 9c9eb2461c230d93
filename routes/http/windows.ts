/** What a window has: as its request says, and as far as the server remembers sending it. */
import * as v from "valibot";
import { controlsOf, type Frame, MAX_FRAMES_A_SECOND } from "../../engine/game/frame.ts";
import { nameControls, type Window } from "../../engine/game/frame.ts";
import type { FrameId } from "../../engine/game/pace.ts";
import type { Picture } from "../../engine/game/view/picture.ts";
import { Cache, type MemoryBudget } from "../../store/kv/cache.ts";
import { view } from "./schemas.ts";

/** One player may have several windows on a board. */
const KEPT_ANSWERS = 3;
const REDUCED_FRAMES_A_SECOND = 4;

/** What an answer left its window with. */
interface Answer {
  readonly picture: Picture;
  readonly controls: string;
  readonly controlHashes?: readonly number[];
}

/** A `key` stands for one player at one board, or for one visitor of a share link. */
export class Windows {
  #answers: Cache<Answer[]>;

  constructor(memoryBudget: MemoryBudget) {
    this.#answers = new Cache(memoryBudget);
  }

  /** `fields` are those of the request, which repeat the hidden inputs of its last answer. */
  read(key: string, fields: Record<string, string | undefined>, shown?: FrameId): Window {
    const { patch, motion, viewer, company = "", guest: guestRole } = fields;
    const controls = shown && viewer ? nameControls(shown.revision, viewer, company) : undefined;
    if (patch !== "1") return { shown, controls, guestRole, takesPatch: false, framesASecond: 1 };
    const answers = this.#answers.get(key)?.filter(({ picture }) =>
      picture.name === fields.picture
    );
    return {
      shown,
      controls,
      guestRole,
      view: fields.view === undefined ? undefined : v.parse(view, fields.view),
      picture: answers?.at(0)?.picture,
      controlHashes: answers?.find((answer) => answer.controls === controls)?.controlHashes,
      takesPatch: true,
      framesASecond: motion === "reduced" ? REDUCED_FRAMES_A_SECOND : MAX_FRAMES_A_SECOND,
    };
  }

  /** `frame` is the last of an answer. */
  remember(key: string, frame: Frame, controlHashes?: readonly number[]): void {
    const { picture } = frame;
    const controls = controlsOf(frame);
    const others = (this.#answers.get(key) ?? [])
      .filter((answer) => answer.picture.name !== picture.name || answer.controls !== controls);
    const answers = [{ picture, controls, controlHashes }, ...others].slice(0, KEPT_ANSWERS);
    const bytes = 1000 + picture.squares.byteLength + (picture.states?.byteLength ?? 0);
    this.#answers.set(key, answers, KEPT_ANSWERS * bytes);
  }
}
