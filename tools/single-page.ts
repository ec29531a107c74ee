import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

const SHARED = "globalThis.porchlightShared";

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const policyFor = (script: string, style: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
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

function inlineEntry(bundle: Rolldown.OutputBundle): void {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const entry = chunks.find((chunk) => chunk.isEntry);
  const [styleName = ""] = entry?.viteMetadata?.importedCss ?? [];
  const [page, sheet] = [bundle["index.html"], bundle[styleName]];
  if (!entry || page?.type !== "asset" || sheet?.type !== "asset") throw new Error("The build has no page");
  if (entry.imports.length) throw new Error(`The tray must not wait for ${entry.imports.join(", ")}`);

  const script = replaceOnce(
    entry.code,
    /export\{([^}]*)\};?\s*$/,
    (_all, names) => `${SHARED}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}};`,
  ).replaceAll("</script", "<\\/script");
  for (const chunk of chunks.filter(({ imports }) => imports.includes(entry.fileName))) {
    chunk.code = replaceOnce(
      chunk.code,
      new RegExp(`import\\{([^}]*)\\}from"\\./${entry.fileName}";`),
      (_all, names) => `const{${names.replaceAll(" as ", ":")}}=${SHARED};`,
    );
  }

  const style = String(sheet.source).trim();
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">`;
  let html = String(page.source).replace(/\n\s*/g, "");
  html = replaceOnce(html, /<script[^>]*><\/script>/, () => "");
  html = replaceOnce(html, /<title>/, (title) => policy + title);
  html = replaceOnce(html, /<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
  page.source = replaceOnce(html, /<\/body>/, (end) => `<script type="module">${script}</script>${end}`);
  delete bundle[entry.fileName];
  delete bundle[styleName];
}

/**
 * Puts the tray's script and style in the HTML, under a Content-Security-Policy that names them by hash, so that
 * the first roll needs one request. An inline module cannot be imported, so its exports go through a global.
 */
export const singlePage = (): Plugin => ({
  name: "single-page",
  apply: "build",
  // Last of all, since the hashes must cover the script as it ships.
  generateBundle: { order: "post", handler: (_options, bundle) => inlineEntry(bundle) },
});
