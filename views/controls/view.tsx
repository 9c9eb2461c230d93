/** The controls for the view and its look. */
import { isBlank } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { isExplaining } from "../../engine/game/people/presenting.ts";
import {
  MAX_ZOOM,
  MIN_ZOOM,
  type Screen,
  type View,
  viewportOf,
} from "../../engine/game/view/view.ts";
import { hasLostSignal, SCHEMES, THEMES, type Viewer } from "../../engine/game/viewer.ts";
import { Button, Icon, SIDES } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";

export function Zoom({ view: { zoom } }: { view: View }): Html {
  // With the focus on the board, the script zooms about the cursor by the same steps.
  const by = (steps: number) => ({ path: "/zoom", fields: { steps }, "data-zoom-steps": steps });
  return (
    <>
      <Button
        {...by(-0.5)}
        repeats
        keys="-"
        icon="minus"
        label="Zoom out"
        unavailable={zoom === MIN_ZOOM}
      />
      <Button
        {...by(0.5)}
        repeats
        keys="Plus ="
        icon="plus"
        label="Zoom in"
        unavailable={zoom === MAX_ZOOM}
      />
    </>
  );
}

/** The count of the cells that are out of view submits this form too. */
export function Fit(): Html {
  return (
    <Form path="/fit" id="fit">
      <button type="submit" aria-keyshortcuts="0">Fit</button>
    </Form>
  );
}

/** The stylesheet hides the controls while this is ticked, and the script goes full screen. */
export function FullScreen(): Html {
  return (
    <label class="button" id="full" title="Full screen">
      <input
        type="checkbox"
        class="visually-hidden"
        id="is-full"
        aria-label="Full screen"
        aria-keyshortcuts="M"
      />
      <Icon name="expand" />
    </label>
  );
}

export function PanButtons({ view, screen }: { view: View; screen: Screen }): Html {
  const squares = Math.ceil(viewportOf(view, screen).rows / 5);
  return (
    <div class="row">
      {SIDES.map(([side, key, x, y]) => (
        <Button
          path="/pan"
          repeats
          fields={{ x: x * squares, y: y * squares }}
          keys={`Shift+${key}`}
          icon={side}
          label={`Pan ${side}`}
        />
      ))}
    </div>
  );
}

export function ViewControls({ viewer }: { viewer: Viewer }): Html {
  const { view, explaining, look } = viewer;
  const following = viewer.following && !hasLostSignal(viewer);
  const toggle = (name: string, path: string, field: string, isOn: boolean, keys?: string) => (
    <Button path={path} fields={{ [field]: !isOn }} pressed={isOn} keys={keys}>{name}</Button>
  );
  const choices = (field: "scheme" | "theme", label: string, all: readonly string[]) => (
    <div class="row choices" role="group" aria-label={label}>
      {all.map((one) => (
        <Button path="/look" fields={{ [field]: one }} pressed={one === look[field]}>
          {field === "scheme" && <i class={`swatch ${one}`} />}
          {one[0].toUpperCase() + one.slice(1)}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      <div class="row">
        {toggle("Explain", "/explain", "enabled", explaining, "W")}
        {toggle("Follow", "/follow", "enabled", following, "L")}
        {toggle("Trail", "/look", "trail", look.trail, "T")}
        {toggle("Grid", "/look", "grid", look.grid)}
      </div>
      <div class="row narrow-only">
        <Zoom view={view} />
        <label class="button" for="is-full">
          <Icon name="expand" />Full screen
        </label>
      </div>
      {choices("scheme", "Colours", SCHEMES)}
      {choices("theme", "Light or dark", THEMES)}
    </>
  );
}

/** The stylesheets find the look here, and whether the board is blank. */
export function LookClasses({ game }: { game: Game }): Html {
  const { look } = game.viewer;
  const classes = [
    look.scheme,
    look.theme,
    !look.grid && "gridless",
    isExplaining(game) && "explaining",
    isBlank(game.board) && "blank",
  ];
  return <i class={classes.filter(Boolean).join(" ")} />;
}
