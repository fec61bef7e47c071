import type { Command } from "commander";
import type { Context } from "../frame";
import { defineBuild } from "./plan/build";
import { defineCheck } from "./plan/check";
import { defineEval } from "./plan/eval";

export default function plan(command: Command, context: Context): void {
  defineCheck(command.command("check"), context);
  defineEval(command.command("eval"), context);
  defineBuild(command.command("build"), context);
  command.addHelpText("after", "\nExample:\n  dice plan check examples/packs/adventurer");
}
