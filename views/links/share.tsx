/**
 * Sharing a picture, and making a share link. views/links/share_page.tsx is the page that it opens.
 */
import { useContext } from "hono/jsx";
import type { Game } from "../../engine/game/game.ts";
import type { ListedLink } from "../../engine/game/snapshot.ts";
import { digits } from "../../engine/numbers.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Entry, Fold } from "../components/fold.tsx";
import { BoardContext, Form } from "../components/form.tsx";
import { LinkActions } from "../components/link.tsx";
import { OnlySelection } from "../patterns/files.tsx";
import { WordingFields } from "../tasks/wording.tsx";

/** What a link is called that has no title, and whose pattern has no name. */
export const UNTITLED = "A shared pattern";

/**
 * They look as the screen does, or else are dark on white. Only the stylesheet knows the screen's
 * theme, so there is a form for each.
 */
export function SharePictures({ game: { board, viewer, screen } }: { game: Game }): Html {
  const fields = { board: useContext(BoardContext).board, screen, speed: board.speed };
  return (
    <>
      {["light", "dark"].map((theme) => (
        <form action="/export" class={`row ${theme}-only`}>
          {Object.entries(fields).map(([name, value]) => (
            <input type="hidden" name={name} value={value} />
          ))}
          <button type="submit" name="format" value="png" data-export="share">Picture</button>
          <button type="submit" name="format" value="gif" data-export="share">Animated GIF</button>
          <button type="submit" name="format" value="svg" data-export="download">SVG</button>
          <label class="tick">
            <input type="checkbox" name="theme" value={theme} checked />In the screen’s colours
          </label>
          {viewer.selection && <OnlySelection />}
        </form>
      ))}
    </>
  );
}

export function ShareForm(): Html {
  return (
    <>
      <Form path="/share" class="stack" creates>
        <button
          type="submit"
          name="reuse"
          value="true"
          class="primary scripted"
          data-copy-field="#share-link"
        >
          Copy link
        </button>
        <Fold title="Give the link a title or a task">
          <WordingFields />
          <button type="submit">Make a share link</button>
        </Fold>
      </Form>
      <div id="link" class="entries" aria-live="polite" />
    </>
  );
}

interface Props {
  listed: ListedLink;
  /** What the link starts with. */
  origin: string;
  isFirst: boolean;
  /** It has just been made, and is shown open. */
  isNew: boolean;
}

export function LinkEntry({ listed, origin, isFirst, isNew }: Props): Html {
  const { id, title, generation, task } = listed;
  const hasTask = task !== "";
  const path = `/s/${id}`;
  const link = origin + path;
  const embedding = `<iframe src="${link}" title="Game of Life" width="800" height="600"></iframe>`;
  const summary = (
    <>
      <bdi>{title || UNTITLED}</bdi>
      <span class="note">generation {digits(generation)}</span>
    </>
  );
  return (
    <Entry id={`link-${id}`} open={isNew} summary={summary}>
      <p class="note">
        <a href={path} target="_blank">This link</a> plays from generation{" "}
        {digits(generation)}. Later changes are not in it.
      </p>
      {hasTask && <a class="button" href={`${path}/copies`}>Copies handed in</a>}
      {hasTask && <a class="button" href="/sets">Put it in a set for a class</a>}
      <LinkActions
        link={link}
        label="Share link"
        id={isFirst ? "share-link" : undefined}
        large={`${path}/large`}
      >
        <button type="button" class="scripted" data-copy={link}>Copy address</button>
        <button type="button" class="scripted" data-copy={embedding}>Copy iframe</button>
        <Button path={`${path}/delete`}>Delete link</Button>
      </LinkActions>
      <p class="note">
        Deleting it closes its page{hasTask && " and your page of copies"}, until you restore it
        under My boards. Those who took a copy keep it.
      </p>
    </Entry>
  );
}
