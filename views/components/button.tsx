import { useContext } from "hono/jsx";
import type { Html } from "./document.tsx";
import { BoardContext, Form, type FormProps, queryOf, type State, WATCHER_HINT } from "./form.tsx";

/** Strokes on a grid of 16 by 16. */
const ICONS = {
  rotate: "M13.2 10A5.5 5.5 0 1 1 13 5.5M13.5 1.5v4.3H9.2",
  flip: "M8 1.5v13M5.5 4.5v7h-4zM10.5 4.5v7h4z",
  advance: "M3.5 3.5 8 8l-4.5 4.5M9 3.5 13.5 8 9 12.5",
  pause: "M5.5 3v10M10.5 3v10",
  play: "M4.5 2.5v11L13 8z",
  back: "M4 3v10M12.5 3.5v9L6.5 8z",
  forward: "M12 3v10M3.5 3.5v9l6-4.5z",
  left: "M10 3 5 8l5 5",
  up: "M3 10l5-5 5 5",
  down: "M3 6l5 5 5-5",
  right: "M6 3l5 5-5 5",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  expand: "M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5",
  close: "M3.5 3.5l9 9M12.5 3.5l-9 9",

  boards: "M5 5h9v9H5zM2 11V2h9",
  library: "M2 2h5v5H2zM9 2h5v5H9zM2 9h5v5H2zM9 9h5v5H9z",
  pencil: "M2 14l.8-3.4L11 2.4 13.6 5l-8.2 8.2zM9.3 4.2l2.5 2.5",
  eye: "M1 8s2.5-4.8 7-4.8S15 8 15 8s-2.5 4.8-7 4.8S1 8 1 8zM8 6a2 2 0 0 0 0 4 2 2 0 0 0 0-4",
  lens: "M7 2a5 5 0 0 0 0 10A5 5 0 0 0 7 2M10.6 10.6 14.5 14.5",
  sliders: "M2 4.5h12M2 11.5h12M5.5 2v5M10.5 9v5",
  file: "M3.5 1.5h6l3 3v10h-9zM9 1.5V5h3.5",
  people:
    "M6 2.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M1.5 14a4.5 4 0 0 1 9 0M11 3a2.3 2.3 0 0 1 0 4.4M12.5 10.5a4 4 0 0 1 2 3.5",
  bulb: "M6 12v-1.5C4.5 9.5 3.5 8 3.5 6a4.5 4.5 0 0 1 9 0c0 2-1 3.5-2.5 4.5V12zM6.5 14.5h3",
};

export type IconName = keyof typeof ICONS;

/** Each side of the board, with its key and the step towards it in x and y. */
export const SIDES = [
  ["left", "ArrowLeft", -1, 0],
  ["up", "ArrowUp", 0, -1],
  ["down", "ArrowDown", 0, 1],
  ["right", "ArrowRight", 1, 0],
] as const;

interface Props extends FormProps {
  /** The keys that press it, separated by spaces. */
  keys?: string;
  icon?: IconName;
  /** Its name, where it shows none or a shorter one. */
  label?: string;
  /** What it would do, where its name does not say. */
  hint?: string;
  /** In place of `expects`, for a button that switches something on and off by turns. */
  toggles?: { on: State; off: State };
  id?: string;
  class?: string;
  pressed?: boolean;
  /** It is meant to be pressed several times in a row. On any other, a double click counts once. */
  repeats?: boolean;
  unavailable?: boolean;
  hidden?: boolean;
  /** The class of its form, for a layout to place it by. */
  formClass?: string;
}

/**
 * A form with one button. It is hidden or greyed out rather than left out or disabled, so
 * that a swap never takes away the focus. An `id`, a `class` or a `data-` attribute goes on the
 * button.
 */
export function Button(props: Props): Html {
  const { path, fields, method, expects, toggles, edits, navigates, creates, ...own } = props;
  const {
    hidden,
    formClass,
    keys,
    icon,
    label,
    hint,
    pressed,
    unavailable,
    repeats,
    children,
    ...attributes
  } = own;
  const isForbidden = edits && useContext(BoardContext).isWatching;
  const isGreyedOut = unavailable || isForbidden;
  return (
    <Form
      {...{ path, fields, method, expects, navigates, creates, hidden }}
      class={formClass}
      data-edits={edits ? "" : undefined}
      data-expects-on={queryOf(toggles?.on)}
      data-expects-off={queryOf(toggles?.off)}
    >
      <button
        type={isGreyedOut ? "button" : "submit"}
        {...attributes}
        data-repeats={repeats ? "" : undefined}
        aria-label={label}
        title={isForbidden ? WATCHER_HINT : hint ?? label}
        aria-keyshortcuts={keys}
        aria-pressed={pressed === undefined ? undefined : `${pressed}`}
        aria-disabled={isGreyedOut ? "true" : undefined}
      >
        {icon && <Icon name={icon} />}
        {children}
      </button>
    </Form>
  );
}

export function Icon({ name }: { name: IconName }): Html {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
