import type { Child } from "hono/jsx";
import { Button } from "../components/button.tsx";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Partial } from "../components/fragments.tsx";
import { RestoreButton } from "./closed.tsx";

/** A poll's trouble goes when a request succeeds. Any other notice stays until the next action. */
export function renderNotice(message: string, fromPoll: boolean): string {
  return `${<Partial id={fromPoll ? "trouble" : "notice"}>{message}</Partial>}`;
}

interface Props {
  assets: Assets;
  message: string;
  board?: string;
  /** Where to post for a new board, if a record cannot be read. */
  wayOut: string | null;
  children?: Child;
  /** The id of a deleted board of the player's own. */
  toRestore?: string;
}

export function ProblemPage(props: Props): Html {
  const { assets, message, board, wayOut, toRestore, children } = props;
  return (
    <PlainPage assets={assets} board={board}>
      <p class="problem">{message}</p>
      {children}
      {toRestore && <RestoreButton board={toRestore} />}
      {wayOut && <Button path={wayOut} navigates>Leave it and start a new board</Button>}
    </PlainPage>
  );
}
