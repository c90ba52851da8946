import { hullOf } from "../art/hulls";
import { iconPath } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { type Ship, shipById } from "../battle/scene";
import type { ShipPlan, TrackPoint } from "../gen/hexfleet/preview_pb";
import { centreOf, DEGREES_PER_STEP, keyOf } from "../geometry/hex";
import { Pin } from "./Pin";
import { artScale } from "./spots";
import { PhaseMarks } from "./Tracks";
import { numberedPoints, pathOf } from "./trackPoints";

/** The plotted courses of the side's ships: the selected one in full, the others faintly. */
export function Course() {
  const { previews, selection, scene, team } = useBattle();
  const shared = team.plots.value.flatMap(({ courses }) => courses);
  return (
    <>
      {previews.current.value?.plans.map((plan) => {
        const ship = shipById(scene.value, plan.ship);
        const drafted = shared.find(({ unit }) => unit === plan.ship);
        if (ship && drafted) return <Shared key={ship.id} ship={ship} points={drafted.points} />;
        return (
          <g key={plan.ship}>
            {ship && ship === selection.ship.value ? (
              <Plotted ship={ship} plan={plan} />
            ) : (
              <path class="line other-course" d={pathOf(plan.course?.points ?? [])} />
            )}
            {plan.hazardAt && (
              <Pin at={centreOf(plan.hazardAt)} class="hazard">
                <path d={iconPath("warning")} transform="translate(-12 -13)" />
              </Pin>
            )}
          </g>
        );
      })}
    </>
  );
}

/** The course that a team-mate is plotting, with a ghost at each turn. */
function Shared({ ship, points }: { ship: Ship; points: TrackPoint[] }) {
  return (
    <g class="mate">
      <path class="line" d={pathOf(points)} />
      {points.map(
        (point, index) => point.turned !== 0 && <Ghost key={index} {...{ ship, point }} />,
      )}
    </g>
  );
}

function Plotted({ ship, plan }: { ship: Ship; plan: ShipPlan }) {
  const points = plan.course?.points ?? [];
  const soon = numberedPoints(points);
  const split = points.findLastIndex(({ round }) => round <= (soon[0]?.round ?? 0));
  const last = points.at(-1);
  const turnsAt = points.filter(({ turned }) => turned).map(keyOf);
  return (
    <g class="course">
      <path class="line" d={pathOf(points.slice(0, split + 1))} />
      <path class="line later" d={pathOf(points.slice(Math.max(split, 0)))} />
      {last && keyOf(last) !== keyOf(ship) && <Ghost ship={ship} point={last} class="final" />}
      <PhaseMarks points={soon.filter((point) => !turnsAt.includes(keyOf(point)))} />
    </g>
  );
}

/** A ship's outline where it is going to be. */
export function Ghost(props: {
  ship: Ship;
  point: Pick<TrackPoint, "q" | "r" | "heading">;
  class?: string;
}) {
  const { camera } = useBattle();
  const { x, y } = centreOf(props.point);
  const turn = props.point.heading * DEGREES_PER_STEP;
  return (
    <path
      class={`ghost ${props.class ?? ""}`}
      d={hullOf(props.ship.card.faction, props.ship.card.size, false).outline}
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${artScale(camera.scale.value)})`}
    />
  );
}
