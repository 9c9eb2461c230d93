/** Patterns in and out. The import form never changes, so typing in it is safe. */
import { type Child, useContext } from "hono/jsx";
import { createHash } from "node:crypto";
import { warningOf } from "../../engine/formats/golly.ts";
import type { Game } from "../../engine/game/game.ts";
import { keysOf } from "../../engine/keys.ts";
import { MAX_ABOUT } from "../../engine/limits.ts";
import type { About } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { BoardContext, Form } from "../components/form.tsx";
import { Partial } from "../components/fragments.tsx";

/** Sending back megabytes would hold up other players' polls. */
const LONGEST_REPEATED = 250_000;

/** Without scripts, the text of a refused import comes back to be put right. */
export function RefusedImport({ text }: { text: string }): Html | null {
  if (text.length <= LONGEST_REPEATED) return text ? <ImportForm text={text} /> : null;
  return <p class="problem">Your browser's Back button leads to the text that you pasted.</p>;
}

/** Asks which of several patterns to open. The files are still in the import form. */
export function renderChooser(entries: string[], as = "board"): string {
  return `${(
    <Partial id="notice">
      <Form
        path="/import"
        edits
        fields={{ as, settings: "pattern" }}
        hx-include="#status, #place, #file"
        enctype="multipart/form-data"
        class="line"
      >
        <Entries entries={entries} />
        <button type="submit">Open</button>
      </Form>
    </Partial>
  )}`;
}

function Entries({ entries }: { entries: string[] }): Html {
  return (
    <label class="wide">
      Which pattern?
      <select name="entry">{entries.map((name) => <option value={name}>{name}</option>)}</select>
    </label>
  );
}

export function ImportForm({ text = "", entries }: { text?: string; entries?: string[] }): Html {
  return (
    <Form
      id="import"
      path="/import"
      edits
      fields={{ settings: "pattern" }}
      data-closes-panel
      enctype="multipart/form-data"
      class="grid"
    >
      <label class="wide">
        Paste a pattern: RLE, plaintext and more
        <textarea id="pattern" name="pattern" rows={3} spellcheck={false} placeholder="bo$2bo$3o!">
          {text && `\n${text}`}
        </textarea>
      </label>
      <label class="wide">
        Or choose files or a zip, or drop them on the page
        <input id="file" name="file" type="file" multiple />
      </label>
      {entries && <Entries entries={entries} />}
      <button type="submit">Replace board</button>
      <button type="submit" name="as" value="tool" data-expects="tool=pattern">Use as tool</button>
    </Form>
  );
}

export function AboutForm({ about: { name, author, comments } }: { about: About }): Html {
  const text = comments.join("\n");
  return (
    <Form path="/about" edits data-synced class="grid">
      <label>
        Pattern's name <input name="name" value={name} maxlength={MAX_ABOUT.name} />
      </label>
      <label>
        Author <input name="author" value={author} maxlength={MAX_ABOUT.name} />
      </label>
      <label class="wide">
        Comments
        {/* A field keeps what was typed in it, so other comments need a new id, and a new field. */}
        <textarea
          id={`comments-${createHash("sha1").update(text).digest("hex")}`}
          name="comments"
          rows={4}
          maxlength={MAX_ABOUT.comments}
        >
          {text && `\n${text}`}
        </textarea>
      </label>
      <button type="submit" class="wide">Save with the pattern</button>
    </Form>
  );
}

const PATTERN_FORMATS = { rle: "RLE", plaintext: "Plaintext", macrocell: "Macrocell" };

/** The children are the ExportOptions, which change while the chosen format stays. */
export function ExportForm({ children }: { children?: Child }): Html {
  return (
    <form id="export" action="/export" class="stack">
      <input type="hidden" name="board" value={useContext(BoardContext).board} />
      <div class="line">
        <label>
          Format
          <select name="format">
            {Object.entries(PATTERN_FORMATS).map(([format, name]) => (
              <option value={format}>{name}</option>
            ))}
          </select>
        </label>
        <button type="submit" name="for" value="forum" class="scripted" data-export="copy">
          Copy
        </button>
        <button type="submit" data-export="download">Download</button>
      </div>
      <div id="export-options" class="stack">{children}</div>
    </form>
  );
}

/** The stylesheet shows only the warning about the format that is chosen. */
export function ExportOptions({ game: { board, viewer } }: { game: Game }): Html {
  return (
    <>
      {viewer.selection && <OnlySelection />}
      {keysOf(PATTERN_FORMATS).map((format) => {
        const warning = warningOf(board.now, format);
        return warning && <p class="note" data-format={format}>{warning}</p>;
      })}
    </>
  );
}

export function OnlySelection(): Html {
  return (
    <label class="tick">
      <input type="checkbox" name="part" value="selection" />Only the selection
    </label>
  );
}
