/** The parts that keep a teacher's page current, and say when it is not. */
import { type Assets, type Html, Scripts } from "../components/document.tsx";

const POLL_SECONDS = 3;

export function PollingScripts({ assets }: { assets: Assets }): Html {
  return <Scripts assets={assets} main="trouble.js" next={null} />;
}

/** The script writes to the first line, and the server to the second. */
export function Trouble(): Html {
  return (
    <div role="alert" class="trouble">
      <p id="trouble" />
      <p id="notice" />
    </div>
  );
}

/** `next` is the address of the next poll, or null if the page is to rest. */
export function Poller({ path, next }: { path: string; next: string | null }): Html {
  if (!next) {
    return (
      <p class="trouble">
        Resting, since nothing has changed for long. <a href={path}>Carry on</a>
      </p>
    );
  }
  return (
    <div
      hx-get={next}
      hx-trigger={`every ${POLL_SECONDS}s`}
      hx-sync="this:drop"
      hx-config="timeout:10000"
    >
      <noscript>
        <a href={path}>Look again</a>
      </noscript>
    </div>
  );
}
