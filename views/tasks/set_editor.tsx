/** The page on which a teacher chooses the tasks of a set and their order. */
import type { LIST_EDITS, NamedItem, Pupil } from "../../engine/game/tasks/set.ts";
import { MAX_TITLE } from "../../engine/limits.ts";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";
import { Button, type IconName } from "../components/button.tsx";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";

interface Props {
  assets: Assets;
  path: string;
  title: string;
  items: readonly NamedItem[];
  /** The tasks that the teacher has written, in the set or not. */
  own: readonly NamedItem[];
  pupils: readonly Pupil[];
}

export function SetEditor({ assets, path, title, items, own, pupils }: Props): Html {
  return (
    <PlainPage assets={assets}>
      <h2 dir="auto">{title}</h2>
      {items.length === 0 && <p>Add the puzzles and tasks that your class is to work on.</p>}
      <ol class="items">
        {items.map((item, i) => (
          <Item path={path} item={item} isFirst={i === 0} isLast={i === items.length - 1} />
        ))}
      </ol>
      <AddForm path={path} items={items} own={own} />
      <p class="note">
        To write a task of your own, draw its start on <a href="/?panel=Share">a board</a>{" "}
        and give its share link a task. It is then in this list.
      </p>
      {items.length > 0 && (
        <div class="chips">
          <a class="button primary" href={path}>Show the code and the class</a>
        </div>
      )}
      <div>
        <Fold title="Reuse with another class">
          <p>The new set has the same tasks, a code of its own and no pupils. This one stays.</p>
          <TitleForm path={`${path}/reuse`} title={title} button="Make the new set" />
        </Fold>
        <Fold title="Rename">
          <TitleForm path={`${path}/rename`} title={title} button="Save" />
        </Fold>
        {pupils.length > 0 && (
          <Fold title="Remove a pupil">
            <Form path={`${path}/remove`} navigates class="line">
              <select name="pupil" aria-label="Pupil">
                {pupils.map(({ player, name }) => <option value={player}>{name}</option>)}
              </select>
              <button type="submit">Remove from the table</button>
            </Form>
          </Fold>
        )}
        <Fold title="Delete for good">
          <p>That cannot be undone. The table goes. Your tasks and the pupils’ boards stay.</p>
          <Button path={`${path}/erase`} navigates>Delete it for good</Button>
        </Fold>
      </div>
    </PlainPage>
  );
}

function Item(
  { path, item, isFirst, isLast }: {
    path: string;
    item: NamedItem;
    isFirst: boolean;
    isLast: boolean;
  },
): Html {
  const { id, name } = item;
  const button = (edit: keyof typeof LIST_EDITS, icon: IconName, label: string, isOff = false) => (
    <Button
      path={`${path}/edit`}
      fields={{ do: edit, items: id }}
      {...{ icon, label }}
      unavailable={isOff}
      navigates
    />
  );
  return (
    <li id={`item-${id}`}>
      {item.path ? <a href={item.path} dir="auto">{name}</a> : <span>{name}</span>}
      {button("up", "up", `Move ${name} up`, isFirst)}
      {button("down", "down", `Move ${name} down`, isLast)}
      {button("remove", "close", `Remove ${name}`)}
    </li>
  );
}

function AddForm({ path, items, own }: Pick<Props, "path" | "items" | "own">): Html {
  const isNew = ({ id }: { id: string }) => !items.some((item) => item.id === id);
  const chapters = Map.groupBy(PUZZLES.filter(isNew), ({ chapter }) => chapter);
  const groups = [["Your tasks", own.filter(isNew)] as const, ...chapters];
  return (
    <Form path={`${path}/edit`} fields={{ do: "add" }} navigates class="line" id="add">
      <label>
        A puzzle, or a task of your own
        <select name="items" required>
          {groups.filter(([, choices]) => choices.length > 0).map(([label, choices]) => (
            <optgroup label={label}>
              {choices.map(({ id, name }) => <option value={id}>{name}</option>)}
              {choices.length > 1 && (
                <option value={choices.map(({ id }) => id).join(" ")}>
                  All {choices.length} of these
                </option>
              )}
            </optgroup>
          ))}
        </select>
      </label>
      <button type="submit">Add</button>
    </Form>
  );
}

function TitleForm({ path, title, button }: { path: string; title: string; button: string }): Html {
  return (
    <Form path={path} navigates class="line">
      <label>
        Title <input name="title" value={title} maxlength={MAX_TITLE} required />
      </label>
      <button type="submit">{button}</button>
    </Form>
  );
}
