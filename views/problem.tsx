import { type Assets, Brand, type Html, Partial } from "./document.tsx";
import { ImportForm } from "./exchange.tsx";

/** A poll's trouble goes when a request succeeds. Any other notice stays until the next action. */
export function renderNotice(message: string, fromPoll: boolean): string {
  return `${<Partial id={fromPoll ? "trouble" : "notice"}>{message}</Partial>}`;
}

/** Sending back megabytes would hold up other players' polls. */
const LONGEST_REPEATED = 250_000;

interface Props {
  assets: Assets;
  message: string;
  offerNewBoard: boolean;
  /** The text of a refused import, to be put right and sent again. */
  pasted: string;
}

export function ProblemPage({ assets, message, offerNewBoard, pasted }: Props): Html {
  return (
    <body class="plain">
      <header>
        <Brand assets={assets} />
      </header>
      <main>
        <p class="problem">{message}</p>
        {pasted.length > LONGEST_REPEATED
          ? <p class="problem">Your browser's Back button leads to the text that you pasted.</p>
          : pasted && <ImportForm text={pasted} />}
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
}
