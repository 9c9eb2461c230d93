/** An invitation, as a visitor finds it. */
import { type Board, titleOf } from "../../engine/game/board.ts";
import type { GuestRole, Member } from "../../engine/game/people/roster.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Person } from "./people.tsx";

/** With `text` it is all that its page is about, and takes the focus. */
export function CodeForm({ text }: { text?: string }): Html {
  return (
    <form action="/join" class="line">
      <label>
        Code of a board or a set to join
        <input
          name="code"
          value={text}
          autofocus={text !== undefined}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </label>
      <button type="submit">Find it</button>
    </form>
  );
}

interface Props {
  assets: Assets;
  board: Board;
  host: Member;
  /** What the visitor would be after joining. */
  role: GuestRole | "removed";
  isOwn: boolean;
  /** Their place on the roster, if they have one. */
  me?: Member;
  /** The one that the visitor last gave, or empty. */
  name: string;
}

export function JoinPage({ assets, board, host, role, isOwn, me, name }: Props): Html {
  if (role === "removed") {
    return (
      <PlainPage assets={assets}>
        <p class="problem">You were removed from this board. Ask its owner for a new invitation.</p>
        <CodeForm />
      </PlainPage>
    );
  }
  const isMember = isOwn || me?.role === role;
  return (
    <PlainPage assets={assets}>
      <h2>{titleOf(board)}</h2>
      {isOwn && <p>This board is your own. Others who open this link can {role} it.</p>}
      {!isOwn && isMember && (
        <p>
          You have joined <Person member={host} />’s board already, and can {role} it.
        </p>
      )}
      {!isMember && (
        <p>
          <Person member={host} /> invites you to {role}{" "}
          this board. Your own boards stay as they are.
        </p>
      )}
      <form method="post" class="line">
        {!isMember && (
          <label>
            Your name, for the others to see
            <input
              name="name"
              value={name}
              maxlength={MAX_PERSON_NAME}
              autocomplete="nickname"
              autofocus
            />
          </label>
        )}
        <button type="submit" class="primary">{isMember ? "Open it" : "Join"}</button>
      </form>
    </PlainPage>
  );
}
