/** The answer to a poll or an action: its frames, and the controls that the window lacks. */
import { crc32 } from "node:zlib";
import { controlsOf, type Frame, pollDelayAfter, type Window } from "../engine/game/frame.ts";
import { paceOf } from "../engine/game/pace.ts";
import { windowTitle } from "./components/document.tsx";
import { BoardContext, boardContextOf } from "./components/form.tsx";
import { Partial, renderFragments } from "./components/fragments.tsx";
import { controlFragments, detailFragments, newsFragments } from "./fragments.tsx";
import { pollFragment, seenFragment } from "./fragments.tsx";
import { renderFrames } from "./frames.tsx";
import { renderRoleChange } from "./people/people.tsx";

export interface Rendered {
  readonly html: string;
  /** Of the controls that the window will then have. */
  readonly controlHashes?: readonly number[];
}

export function render(frames: readonly Frame[], window: Window): Rendered {
  const [{ news }] = frames;
  const last = frames[frames.length - 1];
  let html = renderFrames(frames, window, detailFragments) + renderFragments(seenFragment(last));
  const poller = () => renderFragments(pollFragment(last, window.framesASecond));

  if (!news && controlsOf(last) === window.controls) {
    if (needsPoller(last, window)) html += poller();
    return { html, controlHashes: window.controlHashes };
  }
  const controls = renderControls(last);
  const controlHashes = controls.map((control) => crc32(control));
  html += controls.filter((_, i) => controlHashes[i] !== window.controlHashes?.[i]).join("");
  // A window that has only been resized keeps its last message.
  const isResize = window.picture && window.picture.screen !== last.screen && !news?.message &&
    controlsOf(last) === window.controls;
  if (!isResize) html += renderFragments(newsFragments({ ...last, news }, window.shown));
  return { html: html + poller() + renderRoleChange(last, window), controlHashes };
}

/** A new poller starts its wait anew, which would add the latency to every period. */
function needsPoller(last: Frame, { picture, framesASecond, frameLimit }: Window): boolean {
  const pollsByClock = !last.batch && paceOf(last.board).kind === "clocked";
  // Without a picture, the server has forgotten what it told the window.
  if (pollsByClock || !picture) return true;
  const before = pollDelayAfter({ ...last, frameLimit }, framesASecond);
  return pollDelayAfter(last, framesASecond) !== before;
}

/** For a page, whose controls are rendered into it. */
export function controlHashesOf(frame: Frame): number[] {
  return renderControls(frame).map((control) => crc32(control));
}

function renderControls(frame: Frame): string[] {
  const context = boardContextOf(frame);
  const title = <hx-partial hx-target="head title">{windowTitle(frame.board.name)}</hx-partial>;
  const controls = Object.entries(controlFragments(frame)).map(([id, control]) =>
    `${(
      <BoardContext.Provider value={context}>
        <Partial id={id}>{control}</Partial>
      </BoardContext.Provider>
    )}`
  );
  return [...controls, `${title}`];
}
