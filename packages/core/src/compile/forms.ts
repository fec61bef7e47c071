import { ACTION_FORMS } from "../effects/actions/list";
import type { Form } from "../model/forms";
import { MATCHER_FORMS } from "../rules/matchers/list";

const FORMS = new Map<Form, Form>([...ACTION_FORMS, ...MATCHER_FORMS]);

export function builtInForm(type: Form): Form | undefined {
  return FORMS.get(type);
}

/** A type's fields and description. An extension holds its own. */
export function formOf(type: Form): Omit<Form, "check"> {
  return builtInForm(type) ?? type;
}
