import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const LETTERS = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœß";
const MARKS = " \u00a0!\"%&'()+,-./:;=?‘’“”–—…·×−";
/** What titles, scores and names need. Anything else is drawn in the phone's own serif. */
const KEPT = `${LETTERS}${LETTERS.toUpperCase()}0123456789${MARKS}`;
/** STAT only names the family's other styles. */
const OPTIONS = { targetFormat: "woff2" as const, dropTables: ["STAT"] };

/** Ships only that much of the display face. The Open Font License must travel with every copy of it. */
export const displayFont = (): Plugin => ({
  name: "display-font",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /fraunces.*\.woff2\?url$/ },
    async handler(id) {
      const license = readFileSync("node_modules/@fontsource/fraunces/LICENSE");
      this.emitFile({ type: "asset", fileName: "fraunces-license.txt", source: license });
      const source = await subsetFont(readFileSync(id.replace("?url", "")), KEPT, OPTIONS);
      const file = this.emitFile({ type: "asset", name: "fraunces.woff2", source });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  },
});
