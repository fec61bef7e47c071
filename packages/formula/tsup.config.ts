import { INTERNAL_MEMBERS, packageBuild, shortening } from "../../tsup.package";

export default packageBuild(shortening(INTERNAL_MEMBERS.formula));
