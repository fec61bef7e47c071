export { type Disclosure, type DisclosureRow, disclosureOf, type Stage } from "./disclosure";
export { type DisclosureFormat, makeDisclosure } from "./formats";
