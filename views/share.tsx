import { spellRule } from "../engine/rules/rule.ts";
import type { Screen, View } from "../engine/game/view.ts";
import type { World } from "../engine/rules/world.ts";
import { AboutPattern } from "./about.tsx";
import { Board, sceneOf } from "./table.tsx";
import { type AssetUrls, Brand, Partial, renderDocument } from "./document.tsx";

export function renderShareLink(link: string): string {
  return `${(
    <Partial id="link">
      <div class="row">
        <input id="share-link" readonly autofocus value={link} aria-label="Share link" />
        <button type="button" data-copy={link}>Copy link</button>
      </div>
      <p class="note">Your link is ready. It shows the board as it is now.</p>
    </Partial>
  )}`;
}

interface Props {
  assets: AssetUrls;
  world: World;
  view: View;
  screen: Screen;
}

export function renderSharePage({ assets, world, view, screen }: Props): string {
  const body = (
    <body>
      <header>
        <Brand assets={assets} />
      </header>
      <main>
        <div class="snapshot">
          <div id="window">
            <Board scene={sceneOf(world, view, screen)} />
          </div>
        </div>
        <div class="status">
          <p>
            <span>
              Generation <b id="generation">{world.generation}</b>
            </span>
            <span>
              Population <b id="population">{world.universe.population}</b>
            </span>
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
            Somebody shared this pattern. A copy replaces your board, and Undo brings yours back.
          </p>
          <button type="submit" class="primary">Take a copy</button>
          <a class="button" href="/">Go to my board</a>
        </form>
      </aside>
    </body>
  );
  const title = `${world.about.name || "A shared pattern"} · Game of Life`;
  return renderDocument({
    assets,
    title,
    head: <meta name="robots" content="noindex" />,
    children: body,
  });
}
