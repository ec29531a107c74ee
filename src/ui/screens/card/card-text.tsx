import type { JSX } from "preact";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import { limitOf } from "../../../campaign/text-checks.ts";
import type { CardField, Sheet } from "../../../small-towns/sheet.ts";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";

interface CardTextProps {
  sheet: Sheet;
  field: CardField;
  placeholder?: string;
}

export function CardText({ sheet, field, placeholder }: CardTextProps): JSX.Element {
  const { campaign } = useApp();
  return (
    <TextField
      wraps
      draft={`sheet/${sheet.id}/${field}`}
      class={limitOf(field) === LINE_LIMIT ? "half" : ""}
      label={FIELD_NAMES[field]}
      limit={limitOf(field)}
      placeholder={placeholder}
      value={sheet.card[field] ?? ""}
      onSave={(typing) => campaign.act({ type: "writeCard", sheet: sheet.id, field, ...typing })}
    />
  );
}
