import { linkTo, replayFile } from "../app/route";
import { LinkRow } from "../ui/LinkRow";

/** The ways to pass a finished battle on: its link, and its file. */
export function ReplayLinks({ battle, publicUrl }: { battle: string; publicUrl?: string }) {
  return (
    <div class="replay-links">
      <LinkRow label="Link to the replay" link={linkTo({ battle, replay: true }, publicUrl)} />
      <a class="button" href={replayFile(battle)} download>
        Download replay
      </a>
    </div>
  );
}
