import { Missing } from "../../engine/refusal.ts";
import type { TaskGoal } from "../../engine/tasks/goal.ts";
import { renderThumbnailFile } from "../../views/components/thumbnail.tsx";
import type { Context } from "../context.ts";

/** The pattern that an answer has to become, as an SVG. */
export async function pictureOfGoal(c: Context, goal?: TaskGoal): Promise<Response> {
  if (!goal?.pattern) throw new Missing("This task has no pattern to become.");
  const svg = renderThumbnailFile(await c.var.scheduler.run("readPattern", goal.pattern));
  return c.body(svg, 200, { "Content-Type": "image/svg+xml" });
}
