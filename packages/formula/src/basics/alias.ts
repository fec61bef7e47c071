/** An ID as it appears in a variable's name: `my-pack:skills/fire.ball` is `my_pack_skills_fire_ball`. */
export function aliasOf(id: string): string {
  return id.replace(/[:/.-]/g, "_");
}
