import type { JSX } from "preact";
import { ErrorBoundary } from "../kit/error-boundary.tsx";
import { LoadFailure, lazy } from "../kit/lazy.tsx";
import { Toast } from "../kit/toast.tsx";

const ExportButton = lazy(() => import("../parts/transfer/export.tsx"), "ExportButton");

export const ScreenError = ({ error }: { error: unknown }): JSX.Element => (
  <div class="empty" role="alert">
    <h1>{error instanceof LoadFailure ? "This screen did not load" : "This screen broke"}</h1>
    <p>Your characters and games are untouched.</p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Reload
    </button>
    <ErrorBoundary fallback={() => null}>
      <ExportButton />
    </ErrorBoundary>
    <Toast />
  </div>
);
