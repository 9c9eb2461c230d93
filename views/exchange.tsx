/** The side panel's forms for patterns in and out. They never change, so typing in them is safe. */
import type { Html } from "./document.tsx";
import { atBoard, Form } from "./form.tsx";

export function ImportForm({ text = "" }: { text?: string }): Html {
  return (
    <Form id="import" path="/import" edits enctype="multipart/form-data" class="grid">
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
    </Form>
  );
}

export function ExportLinks(): Html {
  return (
    <div class="grid">
      {[["rle", "RLE"], ["plaintext", "plaintext"], ["macrocell", "macrocell"]].map((
        [format, name],
      ) => (
        <>
          <a class="button" href={atBoard(`/export?format=${format}`)}>Download {name}</a>
          <button type="button" data-copy={atBoard(`/export?format=${format}`)}>Copy {name}</button>
        </>
      ))}
    </div>
  );
}
