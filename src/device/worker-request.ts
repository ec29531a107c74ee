import { messageSW } from "workbox-window/messageSW.js";

/** Pages of earlier releases send `SKIP_WAITING` too, so its name must stay. */
export interface WorkerRequest {
  type: "CHECK" | "REFILL" | "SKIP_WAITING";
}

/** The service worker answers every request with whether it holds all of the app's files. */
export const askWorker = (worker: ServiceWorker, type: WorkerRequest["type"]): Promise<boolean> =>
  messageSW(worker, { type });
