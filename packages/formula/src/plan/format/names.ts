import { aliasOf } from "../../basics/alias";

/** The automatic variable of each thing in a plan. */
export const VARIABLE = {
  input: (name: string): string => `input_${name}`,
  base: (resource: string): string => `base_${aliasOf(resource)}`,
  selected: (option: string): string => `selected_${aliasOf(option)}`,
  distinct: (group: string): string => `group_${aliasOf(group)}_distinct`,
  total: (group: string): string => `group_${aliasOf(group)}_total`,
  resource: (resource: string): string => `resource_${aliasOf(resource)}`,
};
