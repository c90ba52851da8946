import { isLoopback, linkTo } from "../app/route";
import type { DeviceLink } from "../gen/hexfleet/people_pb";
import { useSite } from "../site/siteSession";
import { momentText } from "../ui/dates";
import { LinkRow } from "../ui/LinkRow";

/** The code is in the fragment, which no server or proxy sees or logs. */
export function DeviceLinkRow({ link: { code, expires } }: { link: DeviceLink }) {
  const address = linkTo({ page: "link", subject: code }, useSite().catalogue.value?.publicUrl);
  return (
    <>
      <LinkRow key={code} label="Sign-in link" link={address} />
      <p class="dim">
        Whoever opens it gets the account. It works once, until {momentText(expires)}.
        {isLoopback(address) && " This address works only on this computer."}
      </p>
    </>
  );
}
