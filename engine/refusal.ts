/** Something the player asked for that cannot be done. The message is written for the player. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** A refusal because a board would pass one of the limits. */
export class TooLarge extends Refusal {
  override name = "TooLarge";
}

/** A refusal because it is not this player's to do. */
export class Forbidden extends Refusal {
  override name = "Forbidden";
}

/** A refusal because a board or a link does not exist, as far as this player may know. */
export class Missing extends Refusal {
  override name = "Missing";
}

/** Quotes a player's text inside a message, cut short so that the message stays readable. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
