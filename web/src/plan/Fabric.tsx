import { memo, useId } from "react";

import {
  boxOf,
  cornersOf,
  cross,
  direction,
  distance,
  dot,
  linePath,
  middle,
  minus,
  normal,
  ringsPath,
  segments,
  step,
  strip,
  times,
  type Line,
  type Point,
} from "./geometry";
import { BARE_WALL_M, type DrawnGap, type DrawnSlope, type StoreyLayout } from "./layout";

// Inside a footprint, what lies this near a room or the outer face is wall, and the rest is floor that no room claims.
const WALL_REACH_M = 0.36;
const TREAD_M = 0.27;
const USUAL_WIDTH_M = 1;
const ARROW_M = 0.2;

/** The building itself, in metres: walls, floors, doors, windows, stairs, ramps and lifts. */
export const Fabric = memo(function Fabric({ layout }: { layout: StoreyLayout }) {
  const { footprint, rooms, partition } = layout;
  const clip = useId();
  const walls = ringsPath(rooms.filter(({ walled }) => walled).flatMap(({ rings }) => rings));
  const floors = (walled: boolean) =>
    rooms
      .filter((drawn) => drawn.walled === walled)
      .map(({ room, rings }) => (
        <path
          key={room.id}
          className={walled ? "plan-floor" : "plan-floor plan-open-air"}
          data-kind={room.kind}
          data-part={room.id}
          d={ringsPath(rings)}
        />
      ));

  return (
    <g className="plan-fabric">
      {footprint.length ? (
        <>
          <clipPath id={clip}>
            <path d={ringsPath(footprint)} clipRule="evenodd" />
          </clipPath>
          <path className="plan-unclaimed" d={ringsPath(footprint)} />
          {walls && (
            <path
              className="plan-wall"
              d={walls + ringsPath(footprint)}
              strokeWidth={2 * WALL_REACH_M}
              clipPath={`url(#${clip})`}
            />
          )}
          {floors(false)}
        </>
      ) : (
        <>
          {floors(false)}
          <path className="plan-wall" d={walls} strokeWidth={2 * BARE_WALL_M} />
        </>
      )}
      {floors(true)}
      <path className="plan-void" d={ringsPath(rooms.flatMap(({ voids }) => voids))} />
      {layout.slopes.map((slope) => (
        <Slope key={slope.slope.id} {...slope} />
      ))}
      <path className="plan-wall" d={walls} strokeWidth={partition} />
      {layout.lifts.map((ring, index) => (
        <Lift key={index} ring={ring} />
      ))}
      {layout.windows.map(({ window, line, reach }) =>
        window.skylight ? (
          <path key={window.id} className="plan-dashed" d={ringsPath([strip(line, -0.4, 0.4)])} />
        ) : (
          <Glazing key={window.id} line={line} from={reach[0] - partition / 2} to={reach[1] + partition / 2} />
        ),
      )}
      {layout.gaps.map((gap) => (
        <Opening key={gap.gap.id} {...gap} partition={partition} />
      ))}
    </g>
  );
});

function Glazing({ line, from, to }: { line: Line; from: number; to: number }) {
  const [centre, pane] = [(from + to) / 2, (to - from) / 8];
  return (
    <>
      <path className="plan-sill" d={ringsPath([strip(line, from, to)])} />
      <path className="plan-glass" d={ringsPath([strip(line, centre - pane, centre + pane)])} />
    </>
  );
}

function Opening({ gap, line, depth, sides, swing, partition }: DrawnGap & { partition: number }) {
  const reach = depth / 2 + partition / 2 + 0.02;
  const isDoor = "width_m" in gap;
  // An open edge ends on walls, which keep their thickness.
  const inset = isDoor ? 0 : partition / 2;
  const cut: Line = [step(line[0], direction(line), inset), step(line[1], direction(line), -inset)];
  const out = times(normal(line), swing?.side ?? 1);

  function leafPath(leaf: Line) {
    const [hinge, latch] = leaf.map((end) => step(end, out, depth / 2)) as Line;
    const width = distance(hinge, latch);
    const tip = step(hinge, out, width);
    const sweep = Number(cross(out, minus(latch, hinge)) > 0);
    return { leaf: linePath([hinge, tip]), arc: `M${tip}A${width},${width} 0 0 ${sweep} ${latch}` };
  }

  const leaves = swing?.leaves.map(leafPath) ?? [];
  return (
    <g data-part={isDoor ? gap.id : undefined}>
      {sides.map((room, index) => (
        <path
          key={index}
          className="plan-floor"
          data-kind={room?.kind ?? "none"}
          d={ringsPath([index ? strip(cut, -0.01, reach) : strip(cut, -reach, 0)])}
        />
      ))}
      {!isDoor && <path className="plan-dashed" d={linePath(cut)} />}
      {isDoor && !swing && <path className="plan-sill" d={ringsPath([strip(line, -0.025, 0.025)])} />}
      {leaves.map(({ leaf, arc }) => (
        <g key={leaf}>
          <path className="plan-swept" d={`${leaf}L${arc.slice(1)}`} />
          <path className="plan-thin" d={arc} />
          <path className="plan-leaf" d={leaf} />
        </g>
      ))}
      {sides.some(Boolean) && "entrance" in gap && gap.entrance && (
        <path className="plan-entrance" d={`${arrowHead(step(middle(line), out, -reach - 0.12), out, 0.3)}Z`} />
      )}
    </g>
  );
}

function Slope({ slope, kind, rings, path, arriving }: DrawnSlope) {
  const clip = useId();
  const half = (slope.width_m ?? USUAL_WIDTH_M) / 2;
  const runs = segments(path).filter((run) => distance(...run) > 0);
  const outline = ringsPath(rings.length ? rings : runs.map((run) => strip(run, -half, half)));
  // A sharp turn is a landing, where the treads of two flights would cross.
  const landings = runs.flatMap((run, index) =>
    dot(direction(run), direction(runs[index + 1] ?? run)) < 0.5 ? [run[1]] : [],
  );
  const treads = runs.flatMap((run) => {
    const count = Math.max(1, Math.round(distance(...run) / TREAD_M));
    return Array.from({ length: count }, (_, index) => {
      const centre = step(run[0], minus(run[1], run[0]), index / count);
      if (landings.some((landing) => distance(landing, centre) < half * 0.95)) return "";
      return linePath([step(centre, normal(run), -half), step(centre, normal(run), half)]);
    });
  });
  const last = runs.at(-1);
  return (
    <g className="plan-slope" data-arriving={arriving}>
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path className="plan-sill" d={outline} />
      {kind === "stair" && <path className="plan-thin" d={treads.join("")} clipPath={`url(#${clip})`} />}
      {last && <path className="plan-walk" d={linePath(path) + arrowHead(last[1], direction(last), ARROW_M)} />}
    </g>
  );
}

function Lift({ ring }: { ring: Point[] }) {
  const [a, b, c, d] = (ring.length === 4 ? ring : cornersOf(boxOf(ring))) as [Point, Point, Point, Point];
  return <path className="plan-thin" d={ringsPath([ring]) + linePath([a, c]) + linePath([b, d])} />;
}

export function arrowHead(tip: Point, way: Point, size: number): string {
  const [base, side]: [Point, Point] = [step(tip, way, -size), [-way[1], way[0]]];
  return linePath([step(base, side, size * 0.55), tip, step(base, side, -size * 0.55)]);
}
