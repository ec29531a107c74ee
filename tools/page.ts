import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type HtmlTagDescriptor, minifySync, type Plugin, type Rolldown, transformWithOxc } from "vite";

const EARLY_SCRIPT = "src/device/before-paint.ts";
/** The early script must run in the browsers that it calls too old. */
const OLD_SYNTAX = { target: "es2015" };

const policyFor = (script: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    // A hash would leave the page unstyled on a host that reformats it.
    "style-src 'self' 'unsafe-inline'",
    // An invite or Settings can name any relay. Only the app's own may be reached without TLS.
    "connect-src 'self' wss:",
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

async function earlyTags(): Promise<HtmlTagDescriptor[]> {
  const { code } = await transformWithOxc(readFileSync(EARLY_SCRIPT, "utf8"), EARLY_SCRIPT, OLD_SYNTAX);
  const script = minifySync("early.js", code, { compress: OLD_SYNTAX }).code;
  const policy = { "http-equiv": "Content-Security-Policy", content: policyFor(script) };
  return [
    { tag: "meta", attrs: policy, injectTo: "head-prepend" },
    { tag: "script", children: script, injectTo: "head" },
  ];
}

function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (link, name: string) => {
    const sheet = bundle[name];
    if (sheet?.type !== "asset") return link;
    delete bundle[name];
    // Or a script that is loaded later would ask for the file.
    for (const file of Object.values(bundle)) if (file.type === "chunk") file.viteMetadata?.importedCss.delete(name);
    return `<style>${sheet.source}</style>`;
  });
}

/** Gives the built page its policy, its first styles and the script that runs before it is painted. */
export const page = (): Plugin => ({
  name: "page",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler: async (html, { bundle = {} }) => ({
      html: inlineStyles(html.replace(/\n\s*/g, ""), bundle),
      tags: await earlyTags(),
    }),
  },
});
