/** An object that names its type; the type's `fields` say what else it holds. */
export type TypedSpec = { readonly type: string; readonly [field: string]: unknown };

/** A NumberProvider: a number, a formula or a typed object. */
export type NumberSpec = number | string | TypedSpec;

/** A condition: one comparison as text, a typed object, or a list that must all hold. */
export type ConditionSpec = string | TypedSpec | readonly ConditionSpec[];
