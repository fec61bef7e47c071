import { INTERNAL_MEMBERS, packageBuild, shortening } from "../../tsup.package";

// `treeshake` has Rollup join the many imports of `cc` into one.
export default packageBuild({ external: ["cc"], treeshake: true, ...shortening(INTERNAL_MEMBERS["cocos-adapter"]) });
