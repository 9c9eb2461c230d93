/** The page of a library entry or a wonder, which is that of a share link. */
import type { Listing } from "../../engine/library/catalogue.ts";
import type { Assets, Html } from "../components/document.tsx";
import { SharePage, SharePageHead, type Visit } from "../links/share_page.tsx";
import { TourLinks } from "../wonders/controls.tsx";
import { UnderNotes } from "./about.tsx";

interface Props {
  assets: Assets;
  listing: Listing;
  visit: Visit;
}

export function EntryPageHead({ assets, listing, visit, link }: Props & { link: string }): Html {
  // A link's preview says what its task says.
  const snapshot = { ...visit.snapshot, task: listing.description };
  return <SharePageHead assets={assets} visit={{ ...visit, snapshot }} link={link} />;
}

export function EntryPage({ listing, ...props }: Props & { isEmbedded: boolean }): Html {
  return (
    <UnderNotes.Provider value={<TourLinks about={listing.world.about} />}>
      <SharePage {...props} isOwn={false} />
    </UnderNotes.Provider>
  );
}
