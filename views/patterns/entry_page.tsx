/** The page of a library entry or a wonder, which is that of a share link. */
import type { Listing } from "../../engine/library/catalogue.ts";
import { NAMELESS } from "../../engine/rules/world.ts";
import type { Assets, Html } from "../components/document.tsx";
import { SharePage, SharePageHead, type Visit } from "../links/share_page.tsx";
import { TourLinks } from "../wonders/controls.tsx";

interface Props {
  assets: Assets;
  listing: Listing;
  visit: Visit;
}

export function EntryPageHead({ assets, listing, visit, link }: Props & { link: string }): Html {
  return <SharePageHead assets={assets} visit={described(visit, listing)} link={link} />;
}

export function EntryPage({ listing, visit, ...props }: Props & { isEmbedded: boolean }): Html {
  return (
    <SharePage {...props} visit={described(visit, listing)} isOwn={false}>
      {listing.file?.notes.map((note) => <p class="note">{note}</p>)}
      <TourLinks about={listing.world.about} />
    </SharePage>
  );
}

/** The description stands where a link has its task: in its preview, and on a phone's page too. */
function described(visit: Visit, { description, claim, file }: Listing): Visit {
  if (file) return visit;
  const { world } = visit.snapshot;
  const about = claim ? { ...world.about, comments: [claim] } : NAMELESS;
  return {
    ...visit,
    snapshot: { ...visit.snapshot, task: description, world: { ...world, about } },
  };
}
