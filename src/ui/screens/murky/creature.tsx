import type { JSX } from "preact";

// Its right half, which is mirrored.
const BODY =
  "M-1 92 22 88l9 6 9-7v10l14-6-3 10 15-3-5 9 13 2-5 5q14 16 17 44l6 6-5 2q10 24 6 48l9 22-11-14 1 24-7-23-5 22-1-24-8 11 5-22q-4-28-19-48l-2 14-3-8Q52 230 70 400H-1z";
const HEAD = "M-1 62q13 0 18 9l22-7q-4 16-19 19 0 14-9 26l-3 18-9 4z";
const SKULL = "M-1 68q11 0 15 9l2 11q-2 11-8 18l-2 17-3-5-2 8h-2z";
const HOLLOWS = "M2.5 90 15 79l-1 13-7 4zM1 105l3 7-3 2z";
const EYE = "M4.5 90.5 13.5 84q0 8-9 6.5";
const STUMP = "M9 67q5-9 13-14l1-9";
export const ANTLER = "M9 67q10-17 30-24T66 8M23 52q-6-14 0-30M39 43q-3-15 4-28M50 37q18 2 30-12M61 24q-7-7-6-17";

interface CreatureProps {
  /** Rounds that it has won, less those that it has lost. It looms or shrinks by them. */
  looming: number;
  isBeaten?: boolean;
  isOutsmarted?: boolean;
  isDominated?: boolean;
}

/** It stands in `Woods`. Beaten, it loses an antler; Outsmarted and Dominated each put out an eye. */
export function Creature({ looming, isBeaten, isOutsmarted, isDominated }: CreatureProps): JSX.Element {
  const halves = (draw: (isLeft: boolean) => JSX.Element): JSX.Element[] =>
    [1, -1].map((side) => (
      <g key={side} transform={`scale(${side} 1)`}>
        {draw(side < 0)}
      </g>
    ));
  return (
    <g class="creature" style={{ "--looming": looming }}>
      {halves(() => (
        <path d={BODY} />
      ))}
      <g transform="rotate(-6 0 100)">
        {halves((isLeft) => (
          <>
            <path class="twig" d={isLeft && isBeaten ? STUMP : ANTLER} />
            <path d={HEAD} />
          </>
        ))}
        {halves((isLeft) => (
          <>
            <path class="bone" d={SKULL} />
            <path d={HOLLOWS} />
            {!(isLeft ? isDominated : isOutsmarted) && <path class="aglow" d={EYE} />}
          </>
        ))}
      </g>
    </g>
  );
}
