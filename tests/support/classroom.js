import { newPlayer } from "./app.js";
import { noiseText } from "./cells.js";
import { newPupil, setTask } from "./tasks.js";

/**
 * Stores every kind of record, and a board that is too large for one atomic operation. `visit` uses
 * them all through a server, and gives what it found.
 */
export async function makeClassroom(server) {
  const teacher = await newPlayer(server);
  const link = await setTask(teacher);
  const { board: shared } = await teacher.page();
  const { path: invitation } = await teacher.invite("watch");
  const pupil = await newPupil(server, link);
  await pupil.act("/task/hand-in", { name: "Bo" });
  const { board: large } = await teacher.follow("/boards");
  await teacher.upload(noiseText(4500));
  const { board: running } = await teacher.follow("/boards");
  const frame = await teacher.tickAfter(await teacher.act("/cells", { x: 0, y: 0 }));
  await teacher.post("/bookmark", { revision: frame.revision, generation: frame.generation });
  const secret = teacher.cookies.get("life");

  async function visit(server) {
    pupil.server = teacher.server = server;
    teacher.cookies = new Map([["life", secret]]);
    return {
      link: (await pupil.page(link)).population,
      invitation: (await pupil.page(invitation)).status,
      handedIn: /<bdi>(.*?)</.exec((await teacher.page(`${link}/copies`)).html)?.[1],
      shared: (await teacher.page(`/b/${shared}`)).population,
      large: (await teacher.page(`/b/${large}`)).population,
      bookmark: (await teacher.page(`/b/${running}`)).generation,
    };
  }
  return { teacher, pupil, link, invitation, large, visit };
}

export const WHOLE_CLASSROOM = {
  link: 6,
  invitation: 200,
  handedIn: "Bo",
  shared: 6,
  large: 900_000,
  bookmark: 1,
};
