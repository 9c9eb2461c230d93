/** Something the player asked for that cannot be done. The message is written for the player. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** A refusal because a board would pass one of the limits. */
export class TooLarge extends Refusal {
  override name = "TooLarge";
}

/** Quotes a player's text inside a message, cut short so that the message stays readable. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
