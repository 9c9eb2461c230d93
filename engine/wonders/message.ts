/** A visitor's own words, with a spaceship for each dot of each letter. */
import { Builder } from "../cells/builder.ts";
import { boxAt, type Point } from "../cells/geometry.ts";
import { runsOf } from "../cells/runs.ts";
import type { Universe } from "../cells/universe.ts";
import { part } from "../library/parts.ts";
import { parseRule } from "../rules/rule.ts";
import type { About } from "../rules/world.ts";
import { FONT, FONT_HEIGHT } from "./font.ts";
import type { Wonder } from "./wonder.ts";

export const MAX_MESSAGE = 20;
/** The cells from one dot to the next. That leaves each ship room for its sparks. */
const PITCH = 7;
/** In cells: the least room between the message's end and its start, and the shortest lap. */
const LAP = { gap: 80, shortest: 180 };
/** A lap is a multiple of this, so that the frames of a GIF at 100 or 250 a second end on it. */
const LAP_UNIT = 30;
const VIEW_WIDTH = 148;

const FIRST_TEXT = "HELLO";
const ID_PREFIX = "message-";
const NAME_PREFIX = "Message: ";

export const MESSAGE: Wonder = {
  ...messageWonder(FIRST_TEXT),
  id: "message",
  name: "Your message",
  aliases: ["text", "ticker"],
};

/** The text in the font's capitals, or undefined if it is empty, too long or has other signs. */
export function readMessage(typed: string): string | undefined {
  const text = typed.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase()
    .replaceAll("’", "'").replace(/<3|❤/g, "♥").replace(/\s+/g, " ").trim();
  const fits = text.length > 0 && text.length <= MAX_MESSAGE;
  return fits && [...text].every((character) => FONT.has(character)) ? text : undefined;
}

/** `text` is from `readMessage`. The id holds all of it, so a link to a message stores nothing. */
export function messageWonder(text: string): Wonder {
  const lap = lapOf(text);
  const left = -lap / 2;
  return {
    id: ID_PREFIX + text.replaceAll(" ", "_"),
    name: NAME_PREFIX + text,
    description: "Every dot of every letter is a spaceship, and the board's ends are joined so " +
      "that they come round again. Type a message of your own, and send it to somebody.",
    view: boxAt([left + 15, 0], VIEW_WIDTH, FONT_HEIGHT * PITCH),
    speed: 50,
    picturedAt: 0,
    build: () => ({
      universe: fleetOf(text, left + LAP.gap - 20),
      rule: parseRule(`B3/S23:T${lap},0`),
    }),
  };
}

/** The message that an id such as `message-HELLO_WORLD` stands for. */
export function messageWithId(id: string): Wonder | undefined {
  const text = id.startsWith(ID_PREFIX) &&
    readMessage(id.slice(ID_PREFIX.length).replaceAll("_", " "));
  return text ? messageWonder(text) : undefined;
}

/** The text of the message that has these notes. */
export function messageIn({ name }: About): string {
  return name.startsWith(NAME_PREFIX) && readMessage(name.slice(NAME_PREFIX.length)) || FIRST_TEXT;
}

/** The speed at which a whole lap fits in the 300 frames of a GIF that loops. */
export function gifSpeedOf(text: string): number {
  return lapOf(text) <= 600 ? 100 : 250;
}

/** The text as five rows of dots, with an empty column between characters. */
function rowsOf(text: string): string[] {
  return Array.from(
    { length: FONT_HEIGHT },
    (_, row) => [...text].map((character) => FONT.get(character)![row]).join("."),
  );
}

/** The board's width in cells. */
function lapOf(text: string): number {
  const needed = Math.max(LAP.shortest, rowsOf(text)[0].length * PITCH + LAP.gap);
  return Math.ceil(needed / LAP_UNIT) * LAP_UNIT;
}

/** The library's lightweight spaceship flies left, so the first letter leads. */
function fleetOf(text: string, left: number): Universe {
  const ship = [...runsOf(part("lightweight-spaceship"))];
  const corners = rowsOf(text).flatMap((dots, row) =>
    [...dots].flatMap((dot, column): Point[] =>
      dot === "O" ? [[left + column * PITCH, row * PITCH]] : []
    )
  );
  const builder = new Builder();
  for (const [x, y] of corners) {
    for (const [dx, dy, length] of ship) builder.add(x + dx, y + dy, length);
  }
  return builder.finish();
}
