import type { Screen, View } from "../engine/game/view.ts";
import { digits } from "../engine/numbers.ts";
import { spellRule } from "../engine/rules/rule.ts";
import type { World } from "../engine/rules/world.ts";
import { AboutPattern } from "./about.tsx";
import { Button } from "./button.tsx";
import { type Assets, Brand, type Html, Partial } from "./document.tsx";
import { Counters } from "./status.tsx";
import { pictureOf, Table } from "./table.tsx";

export function ShareLink({ link, world }: { link: URL; world: World }): Html {
  return (
    <Partial id="link">
      <input id="share-link" readonly autofocus value={link.href} aria-label="Share link" />
      <p class="note">
        This link is a snapshot of generation{" "}
        {digits(world.generation)}. Later changes are not in it.
      </p>
      <div class="chips">
        <button type="button" data-copy={link.href}>Copy link</button>
        <Button path={`${link.pathname}/delete`}>Delete link</Button>
      </div>
    </Partial>
  );
}

export function LinkDeleted(): Html {
  return (
    <Partial id="link">
      <p class="note">Deleted the link.</p>
    </Partial>
  );
}

interface Props {
  assets: Assets;
  path: string;
  world: World;
  view: View;
  screen: Screen;
  /** Whether this player made the link. */
  isOwn: boolean;
}

export function SharePage({ assets, path, world, view, screen, isOwn }: Props): Html {
  return (
    <body>
      <header>
        <Brand assets={assets} />
      </header>
      <main>
        <div class="snapshot">
          <div id="window">
            <Table picture={pictureOf(world, view, screen)} />
          </div>
        </div>
        <div class="status">
          <p>
            <Counters world={world} />
            <span>
              Rule <b>{spellRule(world.rule)}</b>
            </span>
          </p>
        </div>
      </main>
      <aside aria-label="Shared pattern">
        <AboutPattern about={world.about} />
        <form method="post" class="grid">
          <p class="wide">
            {isOwn ? "You" : "Somebody"}{" "}
            shared this pattern. A copy replaces your board, and Undo brings yours back.
          </p>
          <button type="submit" class="primary">Take a copy</button>
          <a class="button" href="/">Go to my board</a>
          {isOwn && <button type="submit" formaction={`${path}/delete`}>Delete link</button>}
        </form>
      </aside>
    </body>
  );
}
