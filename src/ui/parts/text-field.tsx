import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LINE_LIMIT, textProblem } from "../../campaign/limits.ts";
import { Problem } from "../kit/forms.tsx";
import { useApp } from "./use-app.ts";
import "../kit/forms.css";

interface FieldProps {
  label: string;
  value: string;
  limit?: number;
  placeholder?: string;
  class?: string;
  focused?: boolean;
}

interface DraftProps extends FieldProps {
  problem?: string;
  onInput(text: string): void;
  onBlur?(): void;
  onEnter?(): unknown;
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
  return (
    <div class={`field ${props.class ?? ""}`}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below. */}
      <label>
        <span>{label}</span>
        {limit > LINE_LIMIT ? (
          <textarea rows={rowsFor(value)} {...common} />
        ) : (
          <input
            type="text"
            {...common}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.isComposing || !onEnter) return;
              // The key would otherwise also press whichever button gets the focus next.
              event.preventDefault();
              onEnter();
            }}
          />
        )}
      </label>
      <Problem text={problem} id={problemId} />
    </div>
  );
}

interface SavedProps extends FieldProps {
  required?: boolean;
  /** `edit` stays the same until the field is left, which makes the typing one undo step. */
  onSave(text: string, edit: string): Promise<unknown>;
}

/** Saves as it is typed. Text that cannot be saved stays in the field, with the reason. */
export function TextField({ onSave, required, ...field }: SavedProps): JSX.Element {
  const { newId } = useApp();
  const { value, limit = LINE_LIMIT } = field;
  const [draft, setDraft] = useState<string>();
  const typing = useRef({ edit: "", saving: 0 }).current;
  useLayoutEffect(() => {
    // Undo or another tab changed it.
    if (!typing.saving && value.trim() !== draft?.trim()) setDraft(undefined);
  }, [value]);
  const problem = draft === undefined ? undefined : textProblem(draft, limit, required);
  async function type(text: string): Promise<void> {
    setDraft(text);
    if (textProblem(text, limit, required)) return;
    typing.edit ||= newId();
    typing.saving++;
    await onSave(text, typing.edit);
    typing.saving--;
  }
  return (
    <DraftField
      {...field}
      value={draft ?? value}
      problem={problem ? `${problem} This is not saved yet.` : ""}
      onInput={type}
      onBlur={() => {
        typing.edit = "";
      }}
    />
  );
}
