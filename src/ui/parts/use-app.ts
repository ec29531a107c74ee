import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../../state/app.ts";
export const AppContext = createContext<App | undefined>(undefined);

/** The shell provides it to everything on the page. */
export const useApp = (): App => useContext(AppContext) as App;
