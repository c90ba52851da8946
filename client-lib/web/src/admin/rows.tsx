import { hashOf, pageHash } from "../app/route";
import type { AccountStatus, AuditEntry, OpenReport } from "../gen/hexfleet/admin_pb";
import type { Listing } from "../gen/hexfleet/lobby_pb";
import type { Player } from "../gen/hexfleet/people_pb";
import { progressOf, seatsOf } from "../home/listings";
import { PlayerName } from "../people/PlayerName";
import { momentText } from "../ui/dates";
import { MEASURES, type Measure } from "./measures";

type Propose = (measure: Measure) => void;

const FOR_GOOD = Date.UTC(9000, 0);

function MeasureButton({ propose, ...measure }: Measure & { propose: Propose }) {
  return (
    <button type="button" class="button" onClick={() => propose(measure)}>
      {MEASURES[measure.kind].verb}
    </button>
  );
}

function against({ id, name }: Player, kinds: (Measure["kind"] | false)[], propose: Propose) {
  return kinds.map(
    (kind) =>
      kind && <MeasureButton key={kind} kind={kind} subject={id} name={name} propose={propose} />,
  );
}

function Sanction({ word, until }: { word: string; until: bigint }) {
  if (!until) return null;
  return (
    <small class="fault">
      {word} {until > FOR_GOOD ? "for good" : `until ${momentText(until)}`}
    </small>
  );
}

/** A name as it was, which leads to the account or the battle as it is. */
function Named({ text, player, battle }: { text: string; player: string; battle?: string }) {
  const href = player ? pageHash("profile", player) : battle && hashOf({ battle, watch: true });
  const name = <bdi>{text}</bdi>;
  return href ? <a href={href}>{name}</a> : name;
}

export function AccountRow({ status, propose }: { status: AccountStatus; propose: Propose }) {
  const { player, online, lastSeen, mutedUntil, bannedUntil } = status;
  if (!player) return null;
  const sanctioned = mutedUntil > 0 || bannedUntil > 0;
  return (
    <li>
      <div class="words">
        <PlayerName who={player} />
        <small class="dim">
          {player.registered ? "Registered" : "Guest"} ·{" "}
          {online ? "online" : `last seen ${momentText(lastSeen)}`}
        </small>
        <Sanction word="Muted" until={mutedUntil} />
        <Sanction word="Banned" until={bannedUntil} />
      </div>
      <div class="actions">
        {against(
          player,
          [
            sanctioned && "pardon",
            online && "kick",
            "mute",
            "ban",
            player.registered && "resetPassword",
          ],
          propose,
        )}
      </div>
    </li>
  );
}

export function ReportRow({ report, propose }: { report: OpenReport; propose: Propose }) {
  const { id, time, reporter, reporterId, player, current, reason, line } = report;
  return (
    <li>
      <div class="words">
        {current ? <PlayerName who={current} /> : <bdi>{player?.name}</bdi>}
        {current?.name !== player?.name && (
          <small class="dim">
            {current ? (
              <>
                Reported as <bdi>{player?.name}</bdi>
              </>
            ) : (
              "This account has been deleted."
            )}
          </small>
        )}
        {line && (
          <p class="said">
            <bdi>{line.text}</bdi>
          </p>
        )}
        <small class="dim">
          {momentText(time)} · reported by <Named text={reporter} player={reporterId} />
          {reason && ": "}
          <bdi>{reason}</bdi>
        </small>
      </div>
      <div class="actions">
        {current && against(current, ["kick", "mute", "ban"], propose)}
        <MeasureButton
          kind="dismissReport"
          subject={id}
          name={`The report by ${reporter}`}
          propose={propose}
        />
      </div>
    </li>
  );
}

export function TableRow({ listing, propose }: { listing: Listing; propose: Propose }) {
  const { battle, name, settings } = listing;
  const seats = seatsOf(listing).filter((seat) => seat.name);
  const players = seats.map((seat) => seat.name).join(", ");
  return (
    <li>
      <div class="words">
        <div class="actions">
          {seats.map((seat, index) => (
            <PlayerName key={index} who={seat} />
          ))}
        </div>
        <small class="dim">
          {name} · {progressOf(listing)} · {settings?.listed ? "listed" : "private"}
        </small>
      </div>
      <div class="actions">
        <a class="button" href={hashOf({ battle, watch: true })}>
          Watch
        </a>
        <MeasureButton
          kind="closeTable"
          subject={battle}
          name={`${name}: ${players}`}
          propose={propose}
        />
      </div>
    </li>
  );
}

export function AuditRow({
  entry: { time, admin, action, subject, reason, player, battle },
}: {
  entry: AuditEntry;
}) {
  return (
    <li>
      <div class="words">
        <p>
          <span class="tag">{action}</span> <Named text={subject} player={player} battle={battle} />
        </p>
        <small class="dim">
          {momentText(time)} · by <bdi>{admin || "the command line"}</bdi>
          {reason && ": "}
          <bdi>{reason}</bdi>
        </small>
      </div>
    </li>
  );
}
