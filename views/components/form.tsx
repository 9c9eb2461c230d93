/** Every control is a form, so that it works without scripts too. */
import { type Child, createContext, useContext } from "hono/jsx";
import type { Tool } from "../../engine/game/actions/tools.ts";
import type { Game } from "../../engine/game/game.ts";
import type { Html } from "./document.tsx";

/** The board that the forms within are about, and whether this player only watches it. */
export const BoardContext = createContext({ board: "", isWatching: false });

/** The tab that is open. Without scripts every action loads the page again, and has to name it. */
export const PanelContext = createContext("");

export const WATCHER_HINT = "You are watching, and cannot change cells or time";

export function boardContextOf({ id, me }: Game): { board: string; isWatching: boolean } {
  return { board: id, isWatching: me.role === "watch" };
}

/** A path that names the open tab, and the board, so that a window never acts on another's. */
export function atBoard(path: string): string {
  const { board } = useContext(BoardContext);
  const panel = useContext(PanelContext);
  const query = new URLSearchParams({ board, ...panel && { panel } });
  return board ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

/** What the script keeps track of while an answer is on its way: see static/js/optimistic.js. */
export type State = { paused?: boolean; drawing?: boolean; tool?: Tool };

/** Spells a state for the script, as in `data-expects="paused=true"`. */
export function queryOf(state?: State): string | undefined {
  return state && Object.entries(state).map((entry) => entry.join("=")).join("&");
}

export interface FormProps {
  /** Where it is sent: through htmx, or without JavaScript by the browser. */
  path: string;
  fields?: Record<string, string | number | boolean>;
  method?: "get" | "post";

  /** What it will change, so that further input need not wait for the answer. */
  expects?: State;
  /** It changes cells or time, so a watcher cannot use it, and frames wait for its answer. */
  edits?: boolean;
  /** It leads to another page, so the browser sends it. A double click counts once. */
  navigates?: boolean;
  /** It makes something, such as a link, so a double click has to count once here too. */
  creates?: boolean;
  children?: Child;
}

/** Give it `data-synced` if its fields show the board, and the script keeps them true. */
export function Form(props: FormProps & Record<string, unknown>): Html {
  const { path, fields, method = "post", expects, edits, navigates, creates, children, ...rest } =
    props;
  const { board, isWatching } = useContext(BoardContext);
  const hidden = {
    ...method === "get" && board && { board },
    // Only a whole page names its open tab. In an answer, the script gives each action its id.
    ...(navigates || creates && useContext(PanelContext)) &&
      { once: crypto.randomUUID().replaceAll("-", "") },
    ...fields,
  };
  return (
    <form
      method={method}
      action={method === "get" ? path : atBoard(path)}
      {...!navigates && { [`hx-${method}`]: path }}
      data-expects={queryOf(expects)}
      data-edits={edits ? "" : undefined}
      data-once={creates ? "" : undefined}
      {...rest}
    >
      {Object.entries(hidden).map(([name, value]) => (
        <input type="hidden" name={name} value={`${value}`} />
      ))}
      {edits && isWatching
        ? <fieldset disabled title={WATCHER_HINT}>{children}</fieldset>
        : children}
    </form>
  );
}
