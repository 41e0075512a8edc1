// Lowest first. A layer may import those before it, and none after.
const LAYERS = ["text", "chance", "engine", "kit", "rules", "analysis", "conformance", "import"];
// The same for the folders of the web app.
const WEB =
  "kit storage upkeep table discord odds rules forms importing house-rules lab board rulings spells opponent screens play card sharing solo backup home".split(
    " ",
  );
const FRONT_ENDS = "^src/(cli|server|web)/";

export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    ...WEB.map((folder, index) => ({
      name: `web-${folder}-imports-downwards`,
      severity: "error",
      from: { path: `^src/web/${folder}/` },
      to: { path: "^src/web/[^/]+/", pathNot: `^src/web/(${WEB.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "every-web-folder-has-its-place",
      severity: "error",
      from: {},
      to: { path: "^src/web/[^/]+/", pathNot: `^src/web/(styles|${WEB.join("|")})/` },
    },
    {
      name: "rule-sets-use-the-public-kit",
      severity: "error",
      from: { path: "^src/rules/(wfrp2|reagents|magic-dice|battle-magic|wyrd)/" },
      to: { pathNot: "^src/(rules/|kit/index)" },
    },
    {
      name: "the-app-knows-a-rule-set-by-its-public-face",
      severity: "error",
      from: { path: "^src/web/" },
      to: {
        path: "^src/rules/(wfrp2|reagents|magic-dice|battle-magic|wyrd)/",
        pathNot: "^src/rules/[^/]+/(index|helpers)",
      },
    },
    {
      name: "the-app-lists-modules-too",
      severity: "error",
      from: { path: "^src/web/", pathNot: "^src/web/catalogue" },
      to: { path: "^src/rules/catalogue" },
    },
    {
      name: "rule-sets-stand-alone",
      severity: "error",
      from: { path: "^src/rules/([^/]+)/" },
      to: { path: "^src/rules/", pathNot: "^src/rules/$1/" },
    },
    {
      name: "the-shared-layers-know-no-rule-set",
      severity: "error",
      from: { path: "^src/(analysis/|conformance/|import/|index)", pathNot: "^src/analysis/duel/" },
      to: { path: "^src/(rules|analysis/duel)/" },
    },
    {
      name: "front-ends-know-an-opponent-by-the-contract",
      severity: "error",
      from: { path: "^src/(cli|server|web|opponent)/", pathNot: "^src/(web/screens/battle-magic/|cli/solve)" },
      to: { path: "^src/(analysis/duel|rules/battle-magic)/" },
    },
    {
      name: "nothing-imports-a-front-end",
      severity: "error",
      from: { path: "^src/([^/]+)", pathNot: "^src/cli/serve" },
      to: { path: FRONT_ENDS, pathNot: "^src/$1/" },
    },
    {
      name: "screens-stand-alone",
      severity: "error",
      from: { path: "^src/web/screens/([^/]+)/" },
      to: { path: "^src/(web/screens|rules)/[^/]+/", pathNot: "^src/(web/screens|rules)/$1/" },
    },
    {
      name: "only-the-command-and-the-server-touch-node",
      severity: "error",
      from: { pathNot: "^src/(cli|server)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
