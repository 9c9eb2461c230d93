/** What a window has: as its request says, and as far as the server remembers sending it. */
import * as v from "valibot";
import { controlsOf, type Frame, MAX_FRAMES_A_SECOND } from "../../engine/game/frame.ts";
import { nameControls, type Window } from "../../engine/game/frame.ts";
import type { FrameId } from "../../engine/game/pace.ts";
import { bytesOfPicture, lightened, type Picture } from "../../engine/game/view/picture.ts";
import { Cache, type MemoryBudget } from "../../store/kv/cache.ts";
import { view } from "./schemas.ts";

/** One player may have several windows on a board. */
const KEPT_ANSWERS = 3;
const REDUCED_FRAMES_A_SECOND = 4;

/** What an answer left its window with. */
interface Answer {
  readonly frameLimit: number;
  readonly picture: Picture;
  readonly controls: string;
  readonly controlHashes?: readonly number[];
}

export class Windows {
  #answers: Cache<Answer[]>;

  constructor(memoryBudget: MemoryBudget, readonly bytesPerSecond: number) {
    this.#answers = new Cache(memoryBudget);
  }

  /** A page that is being loaded. It gets one whole frame and every control. */
  fresh(key: string): Window {
    const { bytesPerSecond } = this;
    const frameLimit = this.#answers.get(key)?.[0].frameLimit ?? Infinity;
    return { key, takesPatch: false, framesASecond: 1, bytesPerSecond, frameLimit };
  }

  /** `fields` are those of the request, which repeat the hidden inputs of its last answer. */
  read(key: string, fields: Record<string, string | undefined>, shown?: FrameId): Window {
    const { patch, motion, viewer, company = "", guest: guestRole } = fields;
    const controls = shown && viewer ? nameControls(shown.revision, viewer, company) : undefined;
    const window = { ...this.fresh(key), shown, controls, guestRole };
    if (patch !== "1") return window;
    const answers = this.#answers.get(key)?.filter(({ picture }) =>
      picture.name === fields.picture
    );
    return {
      ...window,
      frameLimit: answers?.at(0)?.frameLimit ?? window.frameLimit,
      view: fields.view === undefined ? undefined : v.parse(view, fields.view),
      picture: answers?.at(0)?.picture,
      controlHashes: answers?.find((answer) => answer.controls === controls)?.controlHashes,
      takesPatch: true,
      theme: fields.dark === "1" ? "dark" : "light",
      framesASecond: motion === "reduced" ? REDUCED_FRAMES_A_SECOND : MAX_FRAMES_A_SECOND,
    };
  }

  /** `frame` is the last of an answer. */
  remember(
    { key, picture: replaced }: Window,
    frame: Frame,
    controlHashes?: readonly number[],
  ): void {
    const { picture, frameLimit } = frame;
    const controls = controlsOf(frame);
    const others = (this.#answers.get(key) ?? [])
      .filter((answer) => answer.picture.name !== picture.name || answer.controls !== controls)
      // The window is back at this one only if the answer is lost, and then gets a whole image.
      .map((answer) =>
        answer.picture === replaced ? { ...answer, picture: lightened(replaced) } : answer
      );
    const answers = [{ picture, controls, controlHashes, frameLimit }, ...others].slice(
      0,
      KEPT_ANSWERS,
    );
    const bytes = answers.reduce((sum, answer) => sum + bytesOfPicture(answer.picture), 0);
    this.#answers.set(key, answers, bytes);
  }
}
