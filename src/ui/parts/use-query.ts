import { useLayoutEffect, useState } from "preact/hooks";
import type { Query } from "../../state/query.ts";
import { watchQuery } from "../../state/query.ts";
import { useApp } from "./use-app.ts";
/** What `query` reads, kept up to date. Nothing while it first loads. */
export function useQuery<T>(query: Query<T>, inputs: unknown[] = []): T | undefined {
  const app = useApp();
  const [read, setRead] = useState<{ value: T }>();
  useLayoutEffect(() => watchQuery(app, query, (value) => setRead({ value })), inputs);
  return read?.value;
}
