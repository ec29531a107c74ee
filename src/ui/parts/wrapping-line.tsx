import type { JSX, TextareaHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const BREAKS = /[\r\n]/g;

/** A phone's keyboard may send no key for Return, so the break itself is refused. */
function refuseBreak(event: InputEvent): void {
  if (event.inputType === "insertLineBreak" || event.inputType === "insertParagraph") event.preventDefault();
}

/** Pasted lines are joined, with the caret left where it was. */
function joinLines({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
  const { value, selectionStart, selectionEnd } = field;
  const joined = value.replace(BREAKS, " ");
  if (joined === value) return;
  field.value = joined;
  field.setSelectionRange(selectionStart, selectionEnd);
}

/** One line of text, as in an `<input>`, that wraps and grows instead of scrolling out of sight. */
export function WrappingLine(props: TextareaHTMLAttributes<HTMLTextAreaElement>): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const field = element.current;
    if (!field || CSS.supports("field-sizing", "content")) return;
    field.style.height = "auto";
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  }, [props.value]);
  return <textarea {...props} ref={element} rows={1} onBeforeInput={refuseBreak} onInputCapture={joinLines} />;
}
