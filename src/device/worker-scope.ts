import type { WorkerRequest } from "./worker-request.ts";

interface WorkerEvents {
  install: object;
  activate: object;
  message: MessageEvent<WorkerRequest>;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** What `sw.ts` uses of its global scope. TypeScript's own types for it cannot share a program with the DOM's. */
export interface WorkerScope {
  /** The build fills this in. A file has a revision only if its name holds no hash. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}
