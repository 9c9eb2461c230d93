import type { FarImage, Image } from "../../engine/game/frame.ts";
import type { Html } from "../components/document.tsx";

/**
 * An image that covers the table. With a second address, it has one for a dark page too. The page
 * may have no inline styles, so the script applies `data-style` to one that covers only a part.
 */
export function BoardImage({ image, name }: { image: Image; name: string }): Html {
  const { urls: [url, darkUrl], place, isEnlarged } = image;
  const [left, top, width, height] = place.map((share) => `${+(100 * share).toFixed(4)}%`);
  const img = (
    <img
      src={url}
      alt=""
      decoding="sync"
      class={isEnlarged ? `${name} enlarged` : name}
      data-style={`left:${left};top:${top};width:${width};height:${height}`}
    />
  );
  return !darkUrl ? img : (
    <picture>
      <source media="(prefers-color-scheme: dark)" srcset={darkUrl} />
      {img}
    </picture>
  );
}

export function farImageOf(far?: FarImage): Html | null {
  return far?.image ? BoardImage({ image: far.image, name: far.isKey ? "key" : "changes" }) : null;
}
