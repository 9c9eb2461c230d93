/** The page of a share link. One form holds where the visitor is, and each button is a move. */
import { boardFrom, type Handout } from "../engine/game/snapshot.ts";
import { pollInterval } from "../engine/game/time.ts";
import type { Screen } from "../engine/game/view.ts";
import type { Move, Visit } from "../engine/game/visit.ts";
import { spellRule } from "../engine/rules/rule.ts";
import type { World } from "../engine/rules/world.ts";
import { AboutPattern } from "./about.tsx";
import { Button, Icon, SIDES } from "./button.tsx";
import { type Assets, Brand, type Html, Scripts } from "./document.tsx";
import { type Fragments, renderFragments } from "./fragments.tsx";
import { Counters } from "./status.tsx";
import { pictureOf, Table } from "./table.tsx";

export interface Scene {
  readonly path: string;
  readonly handout: Handout;
  readonly world: World;
  readonly visit: Visit;
  /** Lets the server go on from its last answer to this window. */
  readonly visitor: string;
  readonly screen: Screen;
  readonly obstacle: string | null;
}

function fieldsOf({ visit: { view, ...time }, visitor, screen }: Scene): [string, string][] {
  const fields = { ...time, ...view, visitor, screen };
  return Object.entries(fields).map(([name, value]) => [name, `${value}`]);
}

function fragmentsOf(scene: Scene): Fragments {
  const { path, handout, world, visit: { view, paused }, screen, obstacle } = scene;
  const move = (what: Move["do"], label: string, icon?: Parameters<typeof Icon>[0]["name"]) => (
    <button type="submit" name="do" value={what} aria-label={label} title={label}>
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
  const interval = pollInterval({ ...boardFrom(handout), paused });
  return {
    picture: <Table picture={pictureOf(world, view, screen)} />,
    status: <Counters world={world} />,
    notice: obstacle && `Paused: ${obstacle}`,
    visit: (
      <>
        {fieldsOf(scene).map(([name, value]) => <input type="hidden" name={name} value={value} />)}
        <div class="chips">
          {move("reset", "Reset")}
          {move("back", "Step back", "back")}
          <button type="submit" name="do" value={paused ? "play" : "pause"} id="pause">
            <Icon name={paused ? "play" : "pause"} />
            {paused ? "Play" : "Pause"}
          </button>
          {move("step", "Step forward", "forward")}
        </div>
        <div class="chips">
          {SIDES.map(([side]) => move(side, `Pan ${side}`, side))}
          {move("out", "Zoom out", "minus")}
          {move("in", "Zoom in", "plus")}
          {move("fit", "Fit")}
        </div>
        {!paused && (
          <div
            id="poller"
            hidden
            hx-get={`${path}?do=tick`}
            hx-trigger={`every ${interval}ms`}
            hx-sync="#visit:abort"
          />
        )}
      </>
    ),
  };
}

export function renderVisit(scene: Scene): string {
  return renderFragments(fragmentsOf(scene));
}

export function VisitHead({ assets, scene }: { assets: Assets; scene: Scene }): Html {
  const next = `?${new URLSearchParams(fieldsOf(scene))}&do=tick#pause`;
  return (
    <>
      <meta name="robots" content="noindex" />
      <Scripts assets={assets} main="visit.js" next={scene.visit.paused ? null : next} />
    </>
  );
}

interface Props {
  assets: Assets;
  scene: Scene;
  /** Whether this player made the link. */
  isOwn: boolean;
  /** Within another site's page there are no cookies, so a copy is taken outside it. */
  isEmbedded: boolean;
}

export function VisitPage({ assets, scene, isOwn, isEmbedded }: Props): Html {
  const { path, handout: { title, task }, world } = scene, fragments = fragmentsOf(scene);
  return (
    <body class="visit" hx-swap:inherited="none">
      <header>
        <Brand assets={assets} />
      </header>
      <main>
        <div id="stage">
          <div id="picture">{fragments.picture}</div>
        </div>
        <div class="status">
          <p id="status">{fragments.status}</p>
        </div>
        <form id="visit" action={path} hx-get={path} hx-sync="#visit:queue all">
          {fragments.visit}
        </form>
        <div class="toasts" role="alert">
          <p id="notice">{fragments.notice}</p>
        </div>
      </main>
      <aside aria-label="Shared pattern" class="stack">
        {title && <h2 id="title">{title}</h2>}
        {task && <p id="task">{task}</p>}
        <div class="chips">
          {isEmbedded
            ? <a class="button" href={path} target="_blank">Open in a new tab</a>
            : <Button path={`${path}/copy`} leads>Take a copy</Button>}
          {!isEmbedded && <a class="button" href="/">Go to my board</a>}
          {!isEmbedded && isOwn && <Button path={`${path}/delete`} leads>Delete link</Button>}
        </div>
        <AboutPattern about={world.about} />
        <p class="note">Rule {spellRule(world.rule)}</p>
      </aside>
    </body>
  );
}
