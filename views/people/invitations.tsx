/** The invitations in force, as their owner sees them. */
import type { Invitation, InvitationsInForce } from "../../engine/game/people/roster.ts";
import type { ListedInvitation } from "../../engine/game/people/roster.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Entry } from "../components/fold.tsx";
import { atBoard } from "../components/form.tsx";
import { LinkActions } from "../components/link.tsx";

/** As it is shown, or null once it has expired. */
export function codeOf({ code, codeEndsAt }: Invitation, time: number): string | null {
  return time <= codeEndsAt ? `${code.slice(0, 3)}-${code.slice(3)}` : null;
}

interface Setting {
  /** What the links start with. */
  origin: string;
  time: number;
  /** The first has just been made, and is shown open. */
  hasNew: boolean;
}

export function InvitationList(
  { listed, hasUnlisted, ...setting }: InvitationsInForce & Setting,
): Html {
  return (
    <>
      {listed.map((invitation, i) => <Item {...{ invitation, ...setting }} isFirst={i === 0} />)}
      {hasUnlisted && (
        <Entry id="unlisted" summary={<span>Earlier invitations</span>}>
          <p class="note">
            Their links may still work, but cannot be shown again. If you end them, guests who have
            joined stay.
          </p>
          <Button path="/invite/end" fields={{ number: "unlisted" }}>
            End the earlier invitations
          </Button>
        </Entry>
      )}
    </>
  );
}

function Item(props: Setting & { invitation: ListedInvitation; isFirst: boolean }): Html {
  const { invitation, origin, time, hasNew, isFirst } = props;
  const { role, number, token, codeEndsAt } = invitation;
  const code = token && codeOf(invitation, time);
  const link = `${origin}/join/${token}`;
  const end = <Button path="/invite/end" fields={{ number }}>End invitation</Button>;
  const summary = (
    <>
      <span>To {role}</span>
      {code && <b class="code" id={isFirst ? "code" : undefined}>{code}</b>}
      {token && !code && <span class="note">code expired</span>}
    </>
  );
  return (
    <Entry id={`invitation-${number}`} open={hasNew && isFirst} summary={summary}>
      {code && (
        <p class="note">
          Guests type the code at <b>{new URL(origin).host}/join</b> within{" "}
          {Math.ceil((codeEndsAt - time) / 60_000)} min.
        </p>
      )}
      {token && (
        <LinkActions
          link={link}
          label={`Invitation to ${role}`}
          id={isFirst ? "invitation-link" : undefined}
          large={atBoard(`/invite/large?number=${number}`)}
        >
          <button type="button" class="scripted" data-copy={link}>Copy invitation</button>
          {!code && <Button path="/invite/code" fields={{ number }}>New code</Button>}
          {end}
        </LinkActions>
      )}
      {!token && <p class="note">Only the browser that made your private link can show it.</p>}
      {!token && end}
      <p class="note">The link works until you end the invitation. Guests then stay.</p>
    </Entry>
  );
}
