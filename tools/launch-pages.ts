import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

export const INSTALLED_PAGE = "installed.html";

const SHARED = "globalThis.porchlightShared";

/** Has the browser open its store of databases while the tray's script is still on its way. */
const WAKE_STORAGE = "(async()=>indexedDB.databases())().catch(()=>{})";

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const policyFor = (scriptSources: string, style: string): string =>
  [
    "default-src 'none'",
    `script-src ${scriptSources} ${hashOf(WAKE_STORAGE)}`,
    `style-src 'self' ${hashOf(style)}`,
    "img-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

function replaceOnce(text: string, pattern: RegExp, replacement: (...match: string[]) => string): string {
  if (!pattern.test(text)) throw new Error(`The build no longer matches ${pattern}`);
  return text.replace(pattern, replacement);
}

/** The entry as a classic script. That cannot be imported, so its exports reach the other chunks through a global. */
function asClassicScript(entry: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): string {
  if (entry.imports.length) throw new Error(`The tray must not wait for ${entry.imports.join(", ")}`);
  for (const chunk of chunks.filter(({ imports }) => imports.includes(entry.fileName))) {
    chunk.code = replaceOnce(
      chunk.code,
      new RegExp(`import(?:\\{([^}]*)\\}from)?"\\./${entry.fileName}";`),
      (_all, names = "") => `const{${names.replaceAll(" as ", ":")}}=${SHARED};`,
    );
  }
  const code = replaceOnce(
    entry.code,
    /export\{([^}]*)\};?\s*$/,
    (_all, names) => `${SHARED}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
  );
  return `(importMeta=>{"use strict";${code.replaceAll("import.meta", "importMeta")}})({url:document.baseURI})`;
}

function pageWith(template: string, style: string, scriptTag: string, scriptSources: string): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(scriptSources, style)}">`;
  let html = replaceOnce(template.replace(/\n\s*/g, ""), /<script[^>]*><\/script>/, () => "");
  html = replaceOnce(html, /<title>/, (title) => `${policy}<script>${WAKE_STORAGE}</script>${title}`);
  html = replaceOnce(html, /<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
  return replaceOnce(html, /<\/body>/, (end) => scriptTag + end);
}

/** Rewrites the bundle's page as the first visit's, and returns the installed one. */
function splitPages(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const entry = chunks.find((chunk) => chunk.isEntry);
  const [styleName = ""] = entry?.viteMetadata?.importedCss ?? [];
  const [page, sheet] = [bundle["index.html"], bundle[styleName]];
  if (!entry || page?.type !== "asset" || sheet?.type !== "asset") throw new Error("The build has no page");
  const [template, style] = [String(page.source), String(sheet.source).trim()];
  const script = asClassicScript(entry, chunks).replaceAll("</script", "<\\/script");
  entry.code = script;
  page.source = pageWith(template, style, `<script>${script}</script>`, `'self' ${hashOf(script)}`);
  delete bundle[styleName];
  return pageWith(template, style, `<script src="${entry.fileName}"></script>`, "'self'");
}

/**
 * Writes the page twice. `index.html` holds the tray's script, so that a first visit needs one request. The service
 * worker serves `installed.html`, which links to it, since Chromium compiles a precached classic script at install.
 */
export const launchPages = (): Plugin => ({
  name: "launch-pages",
  apply: "build",
  generateBundle: {
    // Last of all, since the hashes must cover the script as it ships.
    order: "post",
    handler(_options, bundle) {
      this.emitFile({ type: "asset", fileName: INSTALLED_PAGE, source: splitPages(bundle) });
    },
  },
});
