import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";

interface BoundaryProps {
  fallback(error: unknown): ComponentChildren;
  children: ComponentChildren;
}

export function ErrorBoundary({ fallback, children }: BoundaryProps): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? fallback(error) : children;
}
