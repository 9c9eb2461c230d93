/** The page of the player's boards, and the one that a private link opens. */
import type { Child } from "hono/jsx";
import { titleOf } from "../../engine/game/board.ts";
import type { Listed } from "../../engine/game/people/player.ts";
import type { ListedLink } from "../../engine/game/snapshot.ts";
import { MAX_BOARDS, MAX_TITLE } from "../../engine/limits.ts";
import { counted } from "../../engine/numbers.ts";
import { Button } from "../components/button.tsx";
import { type Assets, Brand, type Html, PlainPage } from "../components/document.tsx";
import { Form } from "../components/form.tsx";
import { LinkToShow } from "../components/link.tsx";
import { UNTITLED } from "../links/share.tsx";
import { CodeForm } from "./join.tsx";

interface Props {
  assets: Assets;
  boards: Listed[];
  deletedBoards: Listed[];
  links: ListedLink[];
  deletedLinks: ListedLink[];
  /** The three lists above are shown a page at a time. */
  page: number;
  hasOlder: boolean;
  privateLink: string | null;
  isLinked: boolean;
  message?: string;
  time: number;
  /** What stands between the boards and the links. */
  children?: Child;
}

export function BoardsPage(props: Props): Html {
  const { assets, boards, links, page, hasOlder, privateLink, isLinked, message, time } = props;
  return (
    <body class="plain roomy">
      <header>
        <Brand assets={assets} />
        <nav class="chips">
          <a class="button" href="/">Back to the board</a>
          <a class="button" href="/puzzles">Puzzles</a>
        </nav>
      </header>
      <main>
        <h2>My boards</h2>
        {message && <p class="card" role="status">{message}</p>}
        <div class="columns">
          <Form path="/boards" navigates class="line">
            <label>
              Name of a new board <input name="name" maxlength={MAX_TITLE} autocomplete="off" />
            </label>
            <button type="submit" class="primary">New board</button>
          </Form>
          <CodeForm />
        </div>
        <ul class="boards">
          {boards.map((board) => <Card board={board} time={time} />)}
        </ul>
        <p id="links" class="note">You can keep {MAX_BOARDS} boards.</p>
        {props.children}
        <Links heading="Tasks that you have set" links={links.filter(({ task }) => task)} />
        <Links heading="Share links" links={links.filter(({ task }) => !task)} />
        <Deleted {...props} />
        {(page > 1 || hasOlder) && (
          <nav class="chips" aria-label="Links and deleted boards">
            {page > 1 && <a class="button" href={`/boards?page=${page - 1}#links`}>Newer</a>}
            {hasOlder && <a class="button" href={`/boards?page=${page + 1}#links`}>Older</a>}
          </nav>
        )}
        <PrivateLink link={privateLink} isLinked={isLinked} />
      </main>
    </body>
  );
}

function Card({ board, time }: { board: Listed; time: number }): Html {
  const { id, role, host, guests, usedAt } = board;
  if (role === "removed") {
    return (
      <li>
        <p class="note">A board that you joined is no longer open to you.</p>
        <BoardButton board={board} action="leave" name="Forget" />
      </li>
    );
  }
  const whose = role !== "owner"
    ? `${host}’s, to ${role}`
    : guests > 0 && `With ${counted(guests, "guest")}`;
  return (
    <li>
      <a href={`/b/${id}`}>
        <img src={`/board/thumbnail?board=${id}`} alt="" loading="lazy" />
        <h3>{titleOf(board)}</h3>
      </a>
      <p class="note">
        {[whose, usedAt > 0 ? `Used ${ago(time - usedAt)}` : "New"].filter(Boolean).join(" · ")}
      </p>
      <div class="chips">
        <BoardButton board={board} action="duplicate" name="Duplicate" />
        {role === "owner"
          ? <BoardButton board={board} action="delete" name="Delete" />
          : <BoardButton board={board} action="leave" name="Leave" />}
      </div>
      {role === "owner" && (
        <details>
          <summary>Rename</summary>
          <Form path="/board/rename" fields={{ board: id }} navigates class="line">
            <input name="name" value={board.name} maxlength={MAX_TITLE} aria-label="New name" />
            <button type="submit">Save</button>
          </Form>
        </details>
      )}
    </li>
  );
}

function nameOf({ title, task }: ListedLink): string {
  return title || task || UNTITLED;
}

function Links({ heading, links }: { heading: string; links: ListedLink[] }): Html | null {
  if (links.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="tasks">
        {links.map((link) => (
          <li>
            <a href={`/s/${link.id}`} dir="auto">{nameOf(link)}</a>
            {link.task && <a class="button" href={`/s/${link.id}/copies`}>Copies handed in</a>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Deleted({ deletedBoards, deletedLinks }: Props): Html | null {
  if (deletedBoards.length + deletedLinks.length === 0) return null;
  return (
    <section>
      <h2>Deleted</h2>
      <ul class="boards">
        {deletedBoards.map((board) => (
          <DeletedItem name={titleOf(board)} kind="board" path="/board" id={board.id} />
        ))}
        {deletedLinks.map((link) => (
          <DeletedItem name={nameOf(link)} kind="link" path={`/s/${link.id}`} id={link.id} />
        ))}
      </ul>
    </section>
  );
}

/** Deleting for good takes a second click, since nothing undoes it. */
function DeletedItem(
  { name, kind, path, id }: { name: string; kind: "board" | "link"; path: string; id: string },
): Html {
  const fields = kind === "board" ? { board: id } : undefined;
  return (
    <li id={`deleted-${id}`}>
      <h3 dir="auto">{name}</h3>
      <p class="note">A deleted {kind}</p>
      <div class="chips">
        <Button path={`${path}/restore`} fields={fields} label={`Restore ${name}`} navigates>
          Restore
        </Button>
      </div>
      <details>
        <summary>Delete for good</summary>
        <p class="note">That cannot be undone.</p>
        <Button path={`${path}/erase`} fields={fields} navigates>Delete it for good</Button>
      </details>
    </li>
  );
}

function BoardButton(
  { board, action, name }: { board: Listed; action: string; name: string },
): Html {
  const label = `${name} ${titleOf(board)}`;
  return (
    <Button path={`/board/${action}`} fields={{ board: board.id }} label={label} navigates>
      {name}
    </Button>
  );
}

const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]] as const;

function ago(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => milliseconds >= length) ?? [];
  return unit ? `${counted(Math.floor(milliseconds / length!), unit)} ago` : "just now";
}

function PrivateLink({ link, isLinked }: { link: string | null; isLinked: boolean }): Html {
  return (
    <section id="private">
      <h2>In another browser</h2>
      <p>
        Whoever opens your private link has{" "}
        {isLinked ? "the boards and links that it brought here" : "all of these boards and links"},
        just as you do. Withdrawing it takes them away again from every browser that has used it,
        and from the guests whom those browsers invited.
      </p>
      {link && <LinkToShow id="private-link" link={link} label="Private link" />}
      <div class="chips">
        <Button path="/carry" fields={{ enabled: !link }} navigates>
          {link ? "Withdraw the link" : "Make a private link"}
        </Button>
        {isLinked && <Button path="/uncarry" navigates>Remove them from this browser</Button>}
      </div>
    </section>
  );
}

export function PrivateLinkPage({ assets, count }: { assets: Assets; count: number }): Html {
  return (
    <PlainPage assets={assets}>
      <h2>Bring {counted(count, "board")} to this browser?</h2>
      <p>
        Go on only if this private link is your own. The boards that are here already stay. New ones
        will be in the other browser too.
      </p>
      <form method="post">
        <button type="submit" class="primary">Bring them here</button>
      </form>
    </PlainPage>
  );
}
