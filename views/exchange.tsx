/** The side panel's forms for patterns in and out. They never change, so typing in them is safe. */
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";

export function ImportForm({ text = "" }: { text?: string }): Html {
  return (
    <form
      id="import"
      method="post"
      action="/import"
      enctype="multipart/form-data"
      hx-post="/import"
      class="grid"
    >
      <label class="wide">
        Paste RLE, macrocell, plaintext, Life 1.05 or 1.06
        <textarea id="pattern" name="pattern" rows={5} spellcheck={false} placeholder="bo$2bo$3o!">
          {text && `\n${text}`}
        </textarea>
      </label>
      <label class="wide">
        Or choose a file instead, or drop one on the page
        <input id="file" name="file" type="file" />
      </label>
      <button type="submit">Replace board</button>
      <button type="submit" name="as" value="tool">Use as tool</button>
    </form>
  );
}

export function ExportLinks(): Html {
  return (
    <div class="grid">
      {[["rle", "RLE"], ["plaintext", "plaintext"], ["macrocell", "macrocell"]].map((
        [format, name],
      ) => (
        <>
          <a class="button" href={`/export?format=${format}`}>Download {name}</a>
          <button type="button" data-copy={`/export?format=${format}`}>Copy {name}</button>
        </>
      ))}
      <div class="wide row">
        <Button path="/share">Make a share link</Button>
      </div>
      <div id="link" class="wide" aria-live="polite" />
    </div>
  );
}
