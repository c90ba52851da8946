import { useBattle } from "../battle/battle";
import { hasBit, shipById } from "../battle/scene";
import { toneClass } from "../battle/viewer";
import {
  type DiceRoll,
  type EventParty,
  DiceRoll_Purpose as Purpose,
} from "../gen/hexfleet/events_pb";
import { phone } from "../ui/media";
import { capital, count } from "../words/format";
import "./tray.css";

const [CENTRE, DIAGONAL, OTHER] = ["M10 10h0", "M5.5 14.5h0M14.5 5.5h0", "M5.5 5.5h0M14.5 14.5h0"];
const PIPS = [
  CENTRE,
  DIAGONAL,
  DIAGONAL + CENTRE,
  DIAGONAL + OTHER,
  DIAGONAL + OTHER + CENTRE,
  `${DIAGONAL + OTHER}M5.5 10h0M14.5 10h0`,
];
const D100 = [Purpose.PERCENTILE, Purpose.EVASION, Purpose.ACCURACY];
const MOST_THROWS = { wide: 4, phone: 1 };

/** The dice of the latest shots, on the map. A screen reader has the same from the log. */
export function Tray() {
  const { playback, viewer } = useBattle();
  const volley = playback.volleys.value.findLast(({ throws }) => throws.length);
  if (!volley) return null;
  const shown = volley.throws.slice(0, phone.value ? MOST_THROWS.phone : MOST_THROWS.wide);
  const more = volley.throws.length - shown.length;
  const nameOf = (party?: EventParty) =>
    capital(party?.ordnance || (shipById(playback.latest, party?.id)?.name ?? "unseen"));
  return (
    <ol key={volley.id} class="tray" aria-hidden="true">
      {shown.map(({ actor, target, rolls, amount }, index) => (
        <li key={index} class={toneClass(viewer.value, actor?.side ?? 0)}>
          <p>
            <strong class="marked">{nameOf(actor)}</strong> at {nameOf(target)}:{" "}
            <strong>{count(amount, "hit")}</strong>
          </p>
          <div>
            {rolls.map((roll, at) => (
              <Dice key={at} roll={roll} />
            ))}
          </div>
        </li>
      ))}
      {more > 0 && <li class="dim">and {more} more in the log</li>}
    </ol>
  );
}

function Dice({ roll: { purpose, faces, marked } }: { roll: DiceRoll }) {
  return (
    <>
      {faces.map((face, die) => (
        <svg
          key={die}
          class={die < 32 && hasBit(marked, die) ? "die counted" : "die"}
          viewBox="0 0 20 24"
          aria-hidden="true"
        >
          <rect width="20" height="20" rx={D100.includes(purpose) ? 10 : 4} />
          {D100.includes(purpose) ? (
            <text x="10" y="14">
              {face}
            </text>
          ) : (
            <path d={PIPS[face - 1]} />
          )}
          <rect class="underline" x="2" y="22" width="16" height="2" />
        </svg>
      ))}
    </>
  );
}
