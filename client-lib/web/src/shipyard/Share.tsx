import { linkTo } from "../app/route";
import { Caution } from "../ui/Caution";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { LinkRow } from "../ui/LinkRow";
import { benchPage } from "./addresses";
import type { Workshop } from "./Workbench";

/** Gives the link to the saved file. It saves only when asked to, and never over anything. */
export function Share({ bench, catalogue, close }: Workshop & { close: () => void }) {
  const own = bench.saved.value;
  const shared = own ?? (bench.isUnchanged.value ? bench.origin.value : undefined);
  if (!shared) {
    return (
      <Dialog title="Share" close={close}>
        <Form action="Save and share" tone="primary" submit={() => bench.save()} cancel={close}>
          <p class="dim">Only a saved file has a link. This will be a new one in your shipyard.</p>
        </Form>
      </Dialog>
    );
  }
  return (
    <Dialog title="Share" close={close}>
      <p class="dim">
        Anyone with this link sees it as {own ? "you" : "its owner"} last saved it, and may save a
        copy of their own. Deleting it ends the link.
      </p>
      {!bench.isUnchanged.value && <Caution>Your unsaved changes are not in the link.</Caution>}
      <LinkRow
        label="Link"
        link={linkTo({ page: benchPage(bench.kind), subject: shared.id }, catalogue.publicUrl)}
      />
    </Dialog>
  );
}
