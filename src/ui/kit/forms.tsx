import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button.tsx";
import "./forms.css";

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export const Switch = ({ label, hint, on, onChange }: SwitchProps): JSX.Element => (
  <label class="switch">
    <span>
      {label}
      {hint && <small>{hint}</small>}
    </span>
    <input
      type="checkbox"
      role="switch"
      aria-label={label}
      aria-description={hint}
      aria-checked={on}
      checked={on}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  </label>
);

export const Check = ({ label, hint, on, onChange, picture }: SwitchProps & { picture?: JSX.Element }): JSX.Element => (
  <label class="check">
    <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {picture}
    <span>
      {label} {hint && <small>{hint}</small>}
    </span>
  </label>
);

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onStep(amount: number): unknown;
  /** Shown in place of the number. */
  children?: ComponentChildren;
}

export const Stepper = ({ label, value, least = 0, most, onStep, children }: StepperProps): JSX.Element => (
  <div class="stepper">
    <span>{label}</span>
    <Button repeats icon="minus" label={`Less ${label}`} disabled={value <= least} onClick={() => onStep(-1)} />
    <output aria-label={label}>{children ?? value}</output>
    <Button repeats icon="plus" label={`More ${label}`} disabled={value >= most} onClick={() => onStep(1)} />
  </div>
);

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  nameOf?(option: T): string;
  onChoose: (option: NoInfer<T>) => unknown;
}

export const Choice = <T,>({ label, options, value, nameOf = String, onChoose }: ChoiceProps<T>): JSX.Element => (
  <fieldset>
    <legend>{label}</legend>
    <div class="chips">
      {options.map((option, index) => (
        <Button key={index} pressed={option === value} onClick={() => option === value || onChoose(option)}>
          {nameOf(option)}
        </Button>
      ))}
    </div>
  </fieldset>
);

export const FileButton = ({ label, onFile }: { label: string; onFile(file: File): unknown }): JSX.Element => (
  <label class="button file">
    {label}
    <input
      type="file"
      onChange={({ currentTarget: input }) => {
        const [file] = input.files ?? [];
        if (file) onFile(file);
        // So that choosing the same file again is noticed.
        input.value = "";
      }}
    />
  </label>
);

export const Problem = ({ text, id }: { text?: string; id?: string }): JSX.Element | null =>
  text ? (
    <p class="problem" role="alert" id={id}>
      {text}
    </p>
  ) : null;
