import { useEffect, useState } from "preact/hooks";
import { useSession } from "../battle/live";
import type { Profile } from "../gen/hexfleet/lobby_pb";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";

/** What a rated battle did to the player's rating. */
export function RatingChange() {
  const { link, ticket } = useSession();
  const { problem, run } = useAction();
  const [profile, setProfile] = useState<Profile>();
  useEffect(() => {
    const kind = { case: "profile", value: {} } as const;
    run(() => link.ask({ case: "lobby", value: { kind } }, "profile").then(setProfile));
  }, []);
  const change = profile?.finished.find(
    ({ listing }) => listing?.battle === ticket.battle,
  )?.ratingChange;
  if (change === undefined) return <Problem text={problem} />;
  return (
    <p class="rating-change">
      Rating{" "}
      <b class={change < 0 ? "fault" : "done"}>
        {change < 0 ? "−" : "+"}
        {Math.abs(change)}
      </b>
      <span class="dim">
        , now {profile?.player?.rating}
        {profile?.player?.provisional && "? (provisional)"}
      </span>
    </p>
  );
}
