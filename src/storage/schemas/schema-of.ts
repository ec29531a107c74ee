import type { InferOutput } from "valibot";
import type { Schema } from "./fields.ts";

/** The dotted paths of the fields, at any depth and optional or not, that `Type` has and `Other` lacks. */
type Lacking<Type, Other> = Type extends readonly (infer Item)[]
  ? Lacking<Item, Other extends readonly (infer OtherItem)[] ? OtherItem : never>
  : Type extends object
    ? {
        [Key in keyof Type & string]-?: Key extends keyof Other
          ? `${Key}.${Lacking<NonNullable<Type[Key]>, NonNullable<Other[Key]>> & string}`
          : Key;
      }[keyof Type & string]
    : never;

type Mismatch<Type, Given extends Schema<Type>> = Lacking<Type, InferOutput<Given>> | Lacking<InferOutput<Given>, Type>;

/**
 * Ties a schema to the type that it stores. Reading drops any field that a schema does not name, so a field in only
 * one of the two is a compile error, which names it.
 */
export const schemaOf =
  <Type>() =>
  <Given extends Schema<Type>>(
    schema: [Mismatch<Type, Given>] extends [never]
      ? Given
      : `only one of type and schema has ${Mismatch<Type, Given> & string}`,
  ): Schema<Type> =>
    schema as Given;
