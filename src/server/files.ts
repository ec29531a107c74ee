import type { RequestListener } from "node:http";
import sirv from "sirv";

/** Serves whatever the folder holds at each request, so that a new build can replace it under a running server. */
export function filesOf(folder: string): RequestListener {
  // Without `dev`, sirv lists the folder once. With `etag` too, it sends `Cache-Control: no-cache`.
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // sirv handles no errors, so a file that goes between being found and being read would end the process.
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  };
}
