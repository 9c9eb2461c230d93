/** The first minute: something lively to start with. */
import { raw } from "hono/html";
import { boxAt } from "../../engine/cells/geometry.ts";
import type { Universe } from "../../engine/cells/universe.ts";
import { STARTERS } from "../../engine/game/actions/starters.ts";
import { soup, usualRecipe } from "../../engine/library/soup.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";
import { StartTour } from "../wonders/controls.tsx";

/** What a starter's button shows, where its first generation would make a poor picture. */
const POSES: Record<string, Universe> = {
  gun: advance(STARTERS.gun.make()[0], 90).universe,
  soup: soup(boxAt([0, 0], 14, 10), { ...usualRecipe(), seed: 7 }),
};

const PICTURED = Object.entries(STARTERS).map(([id, { name, make }]) => {
  const cells = POSES[id] ?? make("desktop")[0].universe;
  return { id, name, picture: raw(`${<Thumbnail cells={cells} />}`) };
});

export function Starters(): Html {
  return (
    <section id="starters" aria-labelledby="starters-title">
      <h2 id="starters-title" class="note">Or start with</h2>
      <div class="row">
        {PICTURED.map(({ id, name, picture }) => (
          <Button path="/starter" edits fields={{ starter: id }}>
            {picture}
            <span>{name}</span>
          </Button>
        ))}
        <StartTour />
      </div>
    </section>
  );
}
