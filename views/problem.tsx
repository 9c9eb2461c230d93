import { type AssetUrls, Brand, Partial, renderDocument } from "./document.tsx";

/**
 * A poll's trouble goes when the next poll succeeds. Any other notice stays until the next action.
 */
export function renderNotice(message: string, fromPoll: boolean): string {
  return `${<Partial id={fromPoll ? "trouble" : "notice"}>{message}</Partial>}`;
}

interface Props {
  assets: AssetUrls;
  message: string;
  offerNewBoard: boolean;
}

export function renderErrorPage({ assets, message, offerNewBoard }: Props): string {
  const body = (
    <body class="plain">
      <header>
        <Brand assets={assets} />
      </header>
      <main>
        <p class="problem">{message}</p>
        <div class="chips">
          <a class="button" href="/">Back to the board</a>
          {offerNewBoard && (
            <form method="post" action="/new">
              <button type="submit">Leave it and start a new board</button>
            </form>
          )}
        </div>
      </main>
    </body>
  );
  return renderDocument({ assets, title: "Game of Life", children: body });
}
