import { useState } from "preact/hooks";
import { DeviceLinkRow } from "../account/DeviceLinkRow";
import type { DeviceLink } from "../gen/hexfleet/people_pb";
import { useSite } from "../site/siteSession";
import { Check } from "../ui/Check";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { Segmented } from "../ui/Segmented";
import { toast } from "../ui/Toast";
import { type AdminKind, MEASURES, type Measure } from "./measures";

interface MeasureDialogProps {
  measure: Measure;
  done: () => void;
  close: () => void;
}

const TERMS = [
  { value: 1, label: "1 hour" },
  { value: 24, label: "1 day" },
  { value: 7 * 24, label: "1 week" },
  { value: 30 * 24, label: "30 days" },
  { value: 0, label: "For good" },
];

/** Asks before a measure is taken. */
export function MeasureDialog({
  measure: { kind, subject, name },
  done,
  close,
}: MeasureDialogProps) {
  const { link } = useSite();
  const [hours, setHours] = useState(24);
  const [address, setAddress] = useState(false);
  const [reset, setReset] = useState<DeviceLink>();
  const { verb, effect } = MEASURES[kind];
  const timed = kind === "mute" || kind === "ban";

  async function take(reason: string): Promise<void> {
    const request: AdminKind = timed
      ? { case: kind, value: { player: subject, hours, address } }
      : { case: kind, value: subject };
    const page = await link.ask({ case: "admin", value: { kind: request, reason } }, "admin");
    done();
    setReset(page.reset);
    if (page.reset) return;
    close();
    toast("Done, and written in the audit log.");
  }

  return (
    <Dialog title={reset ? "Hand this link to the player" : `${verb}?`} close={close}>
      <p class="said">
        <bdi>{name}</bdi>
      </p>
      {reset ? (
        <DeviceLinkRow link={reset} />
      ) : (
        <Form action={verb} tone="danger" cancel={close} submit={(field) => take(field("reason"))}>
          <p class="dim">{effect}</p>
          {timed && (
            <Segmented label="For how long" options={TERMS} value={hours} change={setHours} />
          )}
          {timed && (
            <Check
              label={
                kind === "ban"
                  ? "Also turn away guests at their address"
                  : "Also mute new accounts at their address"
              }
              hint="Others may share it, as at a school."
              checked={address}
              change={setAddress}
            />
          )}
          {kind !== "announce" && <Field label="Reason" name="reason" maxLength={300} />}
        </Form>
      )}
    </Dialog>
  );
}
