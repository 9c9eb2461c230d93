import { renderFragments } from "../components/fragments.tsx";

/** It fades after a few seconds, unless another answer brings a new one. */
export function renderTooSlow(): string {
  return renderFragments({ slow: <span>Running slower than chosen</span> });
}
