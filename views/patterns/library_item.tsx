/** One pattern in the Library's lists. */
import type { Child } from "hono/jsx";
import type { Html } from "../components/document.tsx";
import { addressOf } from "./address.ts";

/**
 * For what fetches a part of a list. It stays out of the queue of actions, and an error page must
 * not take the place of the entries.
 */
export const FETCHES_APART = {
  "hx-sync": "this:drop",
  "hx-status:4xx": "swap:none",
  "hx-status:5xx": "swap:none",
};

interface Props {
  id: string;
  name: string;
  description: string;
  facts: string;
  isWonder?: boolean;
  /** Whether it has a link to its own page. */
  isLinked?: boolean;
  /** Its thumbnail. */
  children: Child;
}

/** Its buttons belong to the panel's two forms, so it is the same for every board. */
export function LibraryItem(props: Props): Html {
  const { id, name, description, facts, isWonder, isLinked, children } = props;
  const submit = { type: "submit", name: "entry", value: id } as const;
  const use = `Use as tool: ${name}`;
  return (
    <li class={isWonder ? "wonder" : undefined}>
      <button
        {...submit}
        form="open-entry"
        aria-label={`Open ${name}`}
        title={`${description}\n${facts}`.trim()}
      >
        {children}
        <span>{name}</span>
        <small>{description}</small>
        <small class="facts">{facts}</small>
      </button>
      {!isWonder && (
        <button {...submit} form="use-entry" aria-label={use} title={use}>Use as tool</button>
      )}
      {isLinked && (
        <a class="button" href={addressOf({ id })} aria-label={`Page of ${name}`}>Page</a>
      )}
    </li>
  );
}
