import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import "./ideas.css";

const AT_ONCE = 5;

interface IdeasProps {
  /** What they are ideas for, such as "traits". */
  of: string;
  ideas: readonly string[];
  chosen: readonly (string | undefined)[];
  /** There is no room for another until one is let go. */
  isFull?: boolean;
  onToggle(idea: string, on: boolean): void;
}

/** A few at a time, in a grid, so that nothing moves as they are leafed through. */
export function Ideas({ of, ideas, chosen, isFull, onToggle }: IdeasProps): JSX.Element {
  const [page, setPage] = useState(0);
  const first = (page % Math.ceil(ideas.length / AT_ONCE)) * AT_ONCE;
  return (
    <fieldset class="thirds ideas" aria-label={`Ideas for ${of}`}>
      {ideas.slice(first, first + AT_ONCE).map((idea) => {
        const isOn = chosen.includes(idea);
        return (
          <Button key={idea} pressed={isOn} disabled={isFull && !isOn} onClick={() => onToggle(idea, !isOn)}>
            {idea}
          </Button>
        );
      })}
      {ideas.length > AT_ONCE && (
        <Button class="quiet" icon="again" label={`Other ${of}`} repeats onClick={() => setPage(page + 1)}>
          Other
        </Button>
      )}
    </fieldset>
  );
}
