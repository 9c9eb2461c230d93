/** Invitations and share links on pages of their own. */
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import type { Fragments } from "../components/fragments.tsx";
import { QrCode } from "../components/link.tsx";

/** The lists of the Share tab, for a browser without scripts. */
export function SharingPage(
  { assets, board, message, fragments }: {
    assets: Assets;
    board: string;
    message?: string;
    fragments: Fragments;
  },
): Html {
  return (
    <PlainPage assets={assets} board={board}>
      {message && <p class="card" role="status">{message}</p>}
      <h2>Invitations to this board</h2>
      <div class="entries">{fragments.invitation}</div>
      {fragments.link && <h2>Your share links</h2>}
      {fragments.link && <div class="entries">{fragments.link}</div>}
    </PlainPage>
  );
}

/** Fills the window, to be read and scanned from the back of a room. */
export function ProjectorPage(
  { title, link, code, back }: { title: string; link: string; code: string | null; back: string },
): Html {
  return (
    <body class="projector">
      <main>
        <div>
          <h1>{title}</h1>
          <p class={code ? "address" : undefined}>{code ? `${new URL(link).host}/join` : link}</p>
          {code && <p id="code" class="code">{code}</p>}
          <a class="button" href={back}>Back</a>
        </div>
        <QrCode link={link} label={title} />
      </main>
    </body>
  );
}
