import { useLayoutEffect } from "preact/hooks";
import { onVisibilityChange } from "../../device/visibility.ts";
/** For covering secrets: whoever picks the phone up next may not be the GM. */
export const useOnVisibilityChange = (listener: () => void): void =>
  useLayoutEffect(() => onVisibilityChange(listener));
