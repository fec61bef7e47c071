/** A starter's config and its tests, without the lines that name each other's files. */
export interface Template {
  readonly game: string;
  readonly cases: string;
}
