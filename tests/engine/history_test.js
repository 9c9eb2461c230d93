import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { NEW_BOARD } from "../../engine/game/board.ts";
import { thinned } from "../../engine/game/checkpoints.ts";
import { backAcrossEdits } from "../../engine/game/actions/crossing.ts";
import * as history from "../../engine/game/actions/history.ts";
import { hostOf, NEW_ROSTER } from "../../engine/game/people/roster.ts";
import { HOME } from "../../engine/game/view/view.ts";
import { NEW_VIEWER } from "../../engine/game/viewer.ts";
import { MAX_UNDO_BYTES } from "../../engine/limits.ts";
import { Refusal } from "../../engine/refusal.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";

const [edited, redo, undo] = [history.edited, history.redo, history.undo]
  .map((action) => (game, ...rest) => ({ ...game, ...action(game, ...rest) }));
const NEW_GAME = {
  board: NEW_BOARD,
  viewer: NEW_VIEWER,
  roster: NEW_ROSTER,
  me: hostOf(NEW_ROSTER),
  screen: "desktop",
};
const world = (generation, bytes = 0) => ({ ...EMPTY_WORLD, generation, universe: { bytes } });

Deno.test("edits, undos and redos behave as a list with a place in it", () => {
  const moves = fc.array(fc.constantFrom("edit", "edit", "edit", "undo", "redo"), {
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(moves, (moves) => {
      let game = NEW_GAME;
      let list = [0];
      let at = 0;
      for (const [i, move] of moves.entries()) {
        const [action, by] = move === "undo" ? [undo, -1] : [redo, 1];
        if (move === "edit") {
          game = edited(game, world(i + 1), "");
          list = [...list.slice(0, at + 1), i + 1].slice(-51);
          at = list.length - 1;
        } else if (at + by in list) [game, at] = [action(game), at + by];
        else assertThrows(() => action(game), Refusal, `nothing to ${move}`);
        assertEquals([game.board.now.generation, game.board.undo.length], [list[at], at]);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a history is bounded in bytes, but always keeps one edit", () => {
  const depth = (bytes) =>
    [1, 2, 3, 4, 5, 6].reduce((game, i) => edited(game, world(i, bytes), ""), NEW_GAME).board.undo
      .length;
  assertEquals([0, 0.3, 2].map((share) => depth(share * MAX_UNDO_BYTES)), [6, 3, 1]);
});

Deno.test("only an edit that moved the view takes it back", () => {
  const moved = edited(NEW_GAME, world(1), "", { x: 9, y: 9, zoom: 1 });
  const last = edited(moved, world(2), "");
  assert(undo(last).viewer === moved.viewer);
  assertEquals(undo(undo(last)).viewer.view, HOME);
  assertEquals(redo(undo(undo(last))).viewer.view, moved.viewer.view);
});

Deno.test("a few checkpoints stay both near and far behind a long run", () => {
  let kept = [];
  for (let now = 1; now <= 5000; now++) {
    kept = thinned([...kept, world(now - 1)], now);
    assert(kept.length <= 4 && kept.at(-1).generation === now - 1);
    assert(now < 100 || now - kept[0].generation > 4, `${now}`);
  }
});

Deno.test("going back across edits drops none, however large the present board is", () => {
  const sizes = [10, 10, 10, 2 * MAX_UNDO_BYTES];
  const game = sizes.reduce((game, bytes, i) => edited(game, world(10 * i, bytes), ""), NEW_GAME);
  const { board } = backAcrossEdits(game, 5);
  assertEquals(board.redo.map(({ origin }) => origin.generation), [30, 20, 10]);
});
