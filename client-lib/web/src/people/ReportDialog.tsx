import type { ChatLine } from "../gen/hexfleet/chat_pb";
import type { Link } from "../net/link";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { toast } from "../ui/Toast";

interface ReportDialogProps {
  link: Link;
  player: { id: string; name: string };
  line?: ChatLine;
  close: () => void;
}

export function ReportDialog({ link, player, line, close }: ReportDialogProps) {
  async function report(reason: string): Promise<void> {
    await link.identify();
    await link.ask({ case: "report", value: { player: player.id, line: line?.id, reason } });
    close();
    toast("Your report has gone to the host, and the player is blocked.");
  }
  return (
    <Dialog title="Report a player" close={close}>
      <Form
        action="Send report"
        tone="primary"
        submit={(field) => report(field("reason"))}
        cancel={close}
      >
        <p class="said">
          <strong>
            <bdi>{player.name}</bdi>
          </strong>
          {line && <bdi>{line.text}</bdi>}
        </p>
        <Field
          label="What is wrong?"
          name="reason"
          maxLength={300}
          required={!line}
          hint="Only the host sees this. The player is blocked too, which you can undo on your account page."
        />
      </Form>
    </Dialog>
  );
}
