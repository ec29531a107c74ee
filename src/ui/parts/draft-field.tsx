import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { LINE_LIMIT, LONGEST_DRAFT } from "../../campaign/limits.ts";
import { textProblem } from "../../campaign/text-checks.ts";
import { Problem } from "../kit/forms.tsx";
import { WrappingLine } from "./wrapping-line.tsx";
import "../kit/forms.css";

export interface FieldProps {
  label: string;
  value: string;
  limit?: number;
  placeholder?: string;
  class?: string;
  focused?: boolean;
  /** A line too long for its field is shown whole, on several rows. */
  wraps?: boolean;
}

interface DraftProps extends FieldProps {
  problem?: string;
  onInput(text: string): void;
  onBlur?(): void;
  onEnter?(): unknown;
  /** Shown under the problem. */
  children?: ComponentChildren;
}

/** A rough fit on a phone, for browsers that lack `field-sizing`. */
const rowsFor = (text: string): number => Math.min(12, text.split("\n").length + Math.ceil(text.length / 36));

/** Has no `maxlength`, which would cut pasted text short without a word. */
export function DraftField(props: DraftProps): JSX.Element {
  const { label, value, limit = LINE_LIMIT, problem = textProblem(value, limit), onEnter } = props;
  const problemId = useId();
  const common = {
    value,
    dir: "auto",
    placeholder: props.placeholder,
    autofocus: props.focused,
    autocomplete: "off",
    "aria-invalid": !!problem,
    "aria-describedby": problem && problemId,
    onInput: (event: Event) => props.onInput((event.currentTarget as HTMLInputElement).value),
    onBlur: props.onBlur,
  } as const;
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !onEnter) return;
    // The key would otherwise also press whichever button gets the focus next.
    event.preventDefault();
    onEnter();
  }
  const tooLongToKeep =
    value.length > LONGEST_DRAFT ? " It is too long even to keep as a draft, so copy it before you leave." : "";
  return (
    <div class={`field ${props.class ?? ""}`}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is one of those below. */}
      <label>
        <span>{label}</span>
        {limit > LINE_LIMIT ? (
          <textarea rows={rowsFor(value)} {...common} />
        ) : props.wraps ? (
          <WrappingLine {...common} onKeyDown={onKeyDown} />
        ) : (
          <input type="text" {...common} onKeyDown={onKeyDown} />
        )}
      </label>
      <Problem text={problem && problem + tooLongToKeep} id={problemId} />
      {props.children}
    </div>
  );
}
