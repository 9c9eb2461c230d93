/** Who is at a board, and what its owner can do about that. */
import type { Frame, Window } from "../../engine/game/frame.ts";
import type { Game } from "../../engine/game/game.ts";
import { isShared } from "../../engine/game/pace.ts";
import { COLOURS, guestsOf, hostOf, type Member } from "../../engine/game/people/roster.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { counted } from "../../engine/numbers.ts";
import { Button } from "../components/button.tsx";
import { type Html } from "../components/document.tsx";
import { Entry, Fold } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";
import { Partial } from "../components/fragments.tsx";

/**
 * Not every control is in a fragment, so a window loads again when its guest's role has changed.
 * Unlike `HX-Refresh` this is said only once, so the next poll does not interrupt a slow load.
 */
export function renderRoleChange({ me }: Frame, { guestRole = me.role }: Window): string {
  if (guestRole === me.role) return "";
  return `${(
    <Partial id="place" swap="beforeend">
      <meta http-equiv="refresh" content="0" />
    </Partial>
  )}`;
}

/** What the page says once it has loaded again. */
export function describeRoleChange({ me }: Frame, { guestRole = me.role }: Window): string {
  if (guestRole === me.role) return "";
  return me.role === "watch" ? "You can now only watch." : "You can now edit this board.";
}

export function Person({ member: { colour, name } }: { member: Member }): Html {
  return <bdi class={`person ${colour}`}>{name}</bdi>;
}

/** In a list. The owner has a badge, which no name can imitate. */
function Named({ member }: { member: Member }): Html {
  if (member.role !== "owner") return <Person member={member} />;
  return (
    <span>
      <Person member={member} /> <span class="badge">owner</span>
    </span>
  );
}

export function Here({ game: { here, me } }: { game: Game }): Html | null {
  if (here.length === 0) return null;
  return (
    <p class="here" role="group" aria-label="Who is here" tabindex={0}>
      <b>{here.length} here</b>
      {[me, ...here.filter((one) => one !== me)].map((member) => <Named member={member} />)}
    </p>
  );
}

export function Watching({ game: { roster } }: { game: Game }): Html {
  return (
    <>
      <p class="note watching">
        You are watching <Person member={hostOf(roster)} />’s board, and cannot change it.
      </p>
      <Button path="/board/duplicate" navigates>Take a copy</Button>
    </>
  );
}

export function Inviting({ game: { me } }: { game: Game }): Html {
  return (
    <>
      <Form path="/me" data-synced class="line" hx-trigger="change, submit">
        <label>
          Your name
          <input name="name" value={me.name} maxlength={MAX_PERSON_NAME} />
        </label>
        <label>
          Colour
          <select name="colour">
            {COLOURS.map((colour) => <option selected={colour === me.colour}>{colour}</option>)}
          </select>
        </label>
        <noscript>
          <button type="submit">Save</button>
        </noscript>
      </Form>
      <div class="row" hidden={me.role !== "owner"}>
        <Button path="/invite" fields={{ role: "edit", present: true }} creates>
          Invite to edit
        </Button>
        <Button path="/invite" fields={{ role: "watch", present: true }} creates>
          Invite to watch
        </Button>
      </div>
    </>
  );
}

export function Guests({ game }: { game: Game }): Html | null {
  const { board, roster, me } = game;
  if (!isShared(board)) return null;
  const guests = guestsOf(roster);
  const isOwner = me.role === "owner";
  const removal = guests.length > 0 && ` and remove ${counted(guests.length, "guest")}`;
  return (
    <>
      {guests.length > 0 && (
        <ul class="guests">
          {[hostOf(roster), ...guests].map((member) => (
            <li
              id={`seat-${member.seat}`}
              class={isOwner && member !== me ? undefined : "line-only"}
            >
              {isOwner && member !== me
                ? <GuestMenu game={game} member={member} />
                : <GuestLine game={game} member={member} />}
            </li>
          ))}
        </ul>
      )}
      {isOwner && guests.length > 1 && (
        <div id="all-roles" class="row">
          <Button path="/role" fields={{ seat: "all", role: "edit" }}>Let all edit</Button>
          <Button path="/role" fields={{ seat: "all", role: "watch" }}>Make all watch</Button>
        </div>
      )}
      {isOwner && (
        <Fold title="Stop playing together">
          <p class="note">Every link and code stops working. The board stays as it is.</p>
          <Button path="/invite" fields={{ role: "none" }}>End all invitations{removal}</Button>
        </Fold>
      )}
    </>
  );
}

function GuestLine({ game: { me, here }, member }: { game: Game; member: Member }): Html {
  const isAway = member !== me && !here.includes(member);
  return (
    <>
      <Named member={member} />
      <span class="note">{[ROLES[member.role], isAway && "away"].filter(Boolean).join(", ")}</span>
    </>
  );
}

/** A guest's line, which opens what the owner can do about them. */
function GuestMenu({ game, member }: { game: Game; member: Member }): Html {
  const { seat, name } = member;
  const isEditor = member.role === "edit";
  return (
    <Entry id={`guest-${seat}`} summary={<GuestLine game={game} member={member} />}>
      <div class="row">
        <Button path="/role" fields={{ seat, role: isEditor ? "watch" : "edit" }}>
          {isEditor ? `Make ${name} watch` : `Let ${name} edit`}
        </Button>
        <Button path="/remove" fields={{ seat }} label={`Remove ${name}`}>Remove</Button>
        <Button path="/remove" fields={{ seat, replace: true }}>
          Remove, and replace links and codes
        </Button>
      </div>
      <p class="note">
        Unless you replace them, a removed guest can come back in another browser. The other guests
        stay either way.
      </p>
    </Entry>
  );
}

const ROLES = { owner: "", edit: "edits", watch: "watches", removed: "removed" };
